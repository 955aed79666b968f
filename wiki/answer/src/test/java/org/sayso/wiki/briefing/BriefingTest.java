package org.sayso.wiki.briefing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.FrontMatter;

class BriefingTest {
  private static FoundPage page(String id, Map<String, Object> frontMatter, String markdown) {
    return new FoundPage(new Source(id, id), new FrontMatter(frontMatter), List.of(), markdown);
  }

  private static String lines(String format, int count) {
    return IntStream.range(0, count).mapToObj(format::formatted).collect(joining("\n"));
  }

  @Test
  void aShortPageComesWholeAfterTheInstructions() {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("quantity", 8);
    var cells =
        new FoundPage(
            new Source("cells", "Coin \"Cells\""),
            new FrontMatter(facts),
            List.of(new Source("desk", "Desk"), new Source("bin", "Bin C1")),
            "For the car key.\n");

    assertThat(Briefing.of("cells", List.of(cells), 4000).text())
        .startsWith("Answer only from the wiki pages below, and cite")
        .endsWith(
            """
            <page id="cells" title="Coin \\"Cells\\"" inside="Desk > Bin C1">
            ```json
            {"quantity":8}
            ```
            For the car key.
            </page>
            """);
  }

  @Test
  void aLongPageKeepsTheLineThatMattersWithItsHeading() {
    String manual =
        lines("Nothing happened on day %d.", 900)
            + "\n## Cellar\n"
            + lines("Shelf %d is bare.", 900)
            + "\nThe stopcock is behind the boiler.\n"
            + lines("Step %d creaks.", 900);

    assertThat(
            Briefing.of("where is the stopcock", List.of(page("manual", Map.of(), manual)), 1000)
                .text())
        .containsSubsequence("## Cellar\n", "[…]\n", "The stopcock is behind the boiler.\n", "[…]");
  }

  @Test
  void aTablesRowKeepsItsHead() {
    String table =
        lines("Remark %d.", 300)
            + "\n\n| Part | Drawer |\n| --- | --- |\n"
            + lines("| screw %d | left |", 500)
            + "\n| CR2032 | right |\n";

    assertThat(
            Briefing.of("c r twenty thirty two", List.of(page("parts", Map.of(), table)), 900)
                .text())
        .containsSubsequence("| Part | Drawer |\n| --- | --- |\n", "| CR2032 | right |");
  }

  @Test
  void longFrontMatterStaysJsonAndKeepsWhatWasAsked() {
    Map<String, Object> facts = new LinkedHashMap<>();
    IntStream.range(0, 500).forEach(at -> facts.put("note" + at, "nothing much"));
    facts.put("warranty", "3 years");

    String text =
        Briefing.of("the warranty", List.of(page("drill", facts, "A drill.")), 1000).text();

    Json kept =
        Json.parse(text.lines().filter(line -> line.startsWith("{")).findFirst().orElseThrow());
    assertThat(kept.string("warranty")).isEqualTo("3 years");
    assertThat(kept.keys()).hasSizeLessThan(100);
  }

  @Test
  void pagesOfAnyShapeStayWithinTheBudget() {
    var random = new Random(1);
    List<String> parts =
        List.of(
            "word ",
            "key. ",
            "\n",
            "\n\n# Head\n",
            "\n| a | b |",
            "電池",
            "😀",
            "x".repeat(700),
            "</page>");
    for (int round = 0; round < 100; round++) {
      List<FoundPage> pages =
          IntStream.range(0, 5)
              .mapToObj(
                  at ->
                      page(
                          "p" + at,
                          Map.of(),
                          random
                              .ints(random.nextInt(600), 0, parts.size())
                              .mapToObj(parts::get)
                              .collect(joining())))
              .toList();
      int budget = Briefing.MIN_BUDGET + random.nextInt(4000);

      Briefing briefing = Briefing.of("key", pages, budget);

      String written = briefing.text().substring(briefing.text().indexOf("\n<page"));
      assertThat(Tokens.in(written))
          .isEqualTo(briefing.tokens())
          .isLessThanOrEqualTo(budget - Briefing.RESERVED);
      assertThat(briefing.sources().get(0).page()).isEqualTo("p0");
      assertThat(written.split("</page>", -1)).hasSize(briefing.sources().size() + 1);
    }
  }

  @Test
  void refusesABudgetWithNoRoomForAPage() {
    assertThatThrownBy(() -> Briefing.of("key", List.of(), 700))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("at least 900");
  }
}
