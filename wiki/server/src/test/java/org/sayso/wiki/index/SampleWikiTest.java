package org.sayso.wiki.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;

/** The bundled home inventory, asked with the real encoder. */
class SampleWikiTest {
  private static WikiSearcher wiki;

  @BeforeAll
  static void index(@TempDir Path home) {
    var index = new FolderIndex(home, Path.of("../../samples/wiki"));
    List<String> warnings = new ArrayList<>();
    index.update(OnnxEncoder.shared(), warnings::add, (pages, of) -> {});
    assertThat(warnings).isEmpty();
    wiki = WikiSearcher.open(index.location(), OnnxEncoder.shared());
  }

  @AfterAll
  static void close() {
    wiki.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Where are my CR2032 batteries?             | cr2032_batteries   | In Wall Bin C1, on the Lab Desk.
          where are my c r twenty thirty two batteries | cr2032_batteries | In Wall Bin C1, on the Lab Desk.
          what's in bin see one                      | wall_bin_c1        | Wall Bin C1 holds AA Batteries, CR2032 Batteries and Heat-shrink tubing.
          what is in bin c ten                       | wall_bin_c10       | Wall Bin C10 holds Cable ties, CR2025 Batteries and M3 screws.
          where's that 3D mouse thing                | spacemouse_compact | SpaceMouse Compact: on the Lab Desk.
          where is the tape measure                  | junk_drawer        | In the Junk Drawer, in the Kitchen; and in the Tool Chest, in the Garage.
          do I have any CR2025 batteries             | cr2025_batteries   | Yes. CR2025 Batteries: 2, in Wall Bin C10, on the Lab Desk.
          what's the warranty on the drill           | cordless_drill     | Cordless Drill, warranty: 3 years, until March 2028.
          who services the boiler                    | house_manual       | The boiler is serviced every October by Hartley & Sons.
          """)
  void answersWithThePageItCameFrom(String question, String page, String text) {
    Answer answer = wiki.ask(question, Subject.NONE);

    assertThat(answer.text()).isEqualTo(text);
    assertThat(answer.found()).isTrue();
    assertThat(answer.sources().get(0).page()).isEqualTo(page);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "where is my flux capacitor",
        "where are my CR2016 batteries",
        "where are my triple a batteries",
        "what's in bin C2",
        "where are the passports",
        "where is the old router",
        "what is the capital of France",
        "title:(a OR b AND \""
      })
  void declinesWhatIsNotThere(String question) {
    Answer answer = wiki.ask(question, Subject.NONE);

    assertThat(answer.text()).isEqualTo(Answer.NOT_IN_WIKI);
    assertThat(answer.found()).isFalse();
  }

  @Test
  void searchGivesFragmentFrontMatterAndPath() {
    PageText.Found hit = wiki.search("coin cells for the car key", 10).get(0);

    assertThat(hit.bestSentence("coin cells for the car key"))
        .isEqualTo("Lithium coin cells for the car key and the door sensors.");
    assertThat(hit.summary().facts()).containsEntry("inventory.container", "wall_bin_c1");
    assertThat(hit.summary().path())
        .extracting(Source::title)
        .containsExactly("Lab Desk", "Wall Bin C1");
  }

  @Test
  void readingTellsRestrictedFromAbsent() {
    var page = (PageText.Found) wiki.read("Wall Bin-C1");

    assertThat(page.body()).contains("{{ShowInventoryContentsOf .Identifier}}");
    assertThat(page.frontMatter().toToml()).contains("title = 'Wall Bin C1'");
    assertThat(page.expanded())
        .contains("Goes in: [Lab Desk](/lab_desk)", "- [CR2032 Batteries](/cr2032_batteries)");
    assertThat(wiki.read("passports")).isEqualTo(new PageText.Restricted());
    assertThat(wiki.read("old_router")).isEqualTo(new PageText.Absent());
    assertThat(wiki.read("inv_item")).isEqualTo(new PageText.Absent());
  }
}
