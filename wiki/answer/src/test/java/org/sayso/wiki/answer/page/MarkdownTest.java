package org.sayso.wiki.answer.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  private static List<String> sentences(String markdown) {
    return Markdown.parse(markdown).sections("").stream()
        .flatMap(section -> section.sentences().stream())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          A **bo**ld _and_ `coded` word.               => A bold and coded word.
          See [[Lab Desk]] or [[lab_desk|the desk]].   => See Lab Desk or the desk.
          A [link](https://example.org/a_b "t").       => A link.
          ![The fuse box](fuses.png) is ==here==.      => The fuse box is here.
          > [!NOTE] Mind the ~~step~~.                 => Mind the step.
          - [x] Buy <b>milk</b> &amp; #eggs ^a1        => Buy milk & eggs
          <div>Kept <i>in</i> HTML.<!-- not this --></div> => Kept in HTML.
          <div title="a > b">Type &lt;name&gt; *here*.</div> => Type <name> here.
          <TD>Half a</TD><td>table.</td><script>x()</script> => Half a table.
          One<br>line.                                 => One line.
          One</br>line <p>and</p>more.                 => One line and more.
          <div><script>if (a<b) go()</script>Kept.</div> => Kept.
          {{% notice title="Hot" %}} Keep {{this}}.    => Hot Keep {{this}}.
          Use snake_case, 2 * 3 and a == b.[^1]        => Use snake_case, 2 * 3 and a == b.
          """)
  void markupGoesAndEveryWordStays(String markdown, String sentence) {
    assertThat(sentences(markdown)).containsExactly(sentence);
  }

  @Test
  void sectionsFollowHeadingsAndKeepWhatComesBeforeThem() {
    Markdown page =
        Markdown.parse("First.\n\n# Car\n\n## Tyres\n\n###^ Winter\n\nSecond.\n\n## Oil\nThird.");

    assertThat(page.title()).isEmpty();
    assertThat(page.sections("Car"))
        .filteredOn(section -> !section.sentences().isEmpty())
        .containsExactly(
            new Section("", List.of("First.")),
            new Section("Tyres: Winter", List.of("Second.")),
            new Section("Oil", List.of("Third.")));
  }

  @Test
  void rowsNameTheirColumnsAndShortEntriesAreReadTogether() {
    assertThat(
            sentences(
                "| Item | Box |\n|---|---|\n| [[tent\\|Tent]] | A7 |\n\nPack:\n\n- pegs\n- rope\n"))
        .containsExactly("Item: Tent, Box: A7", "Pack: pegs, rope");
  }

  @Test
  void abbreviationsAndInitialsEndNoSentence() {
    assertThat(
            sentences(
                "Dr. J. Lin is at No. 4, i.e. next door. It costs 2.50 in the U.S.\u00a0The end.\n\n一。二。"))
        .containsExactly(
            "Dr. J. Lin is at No. 4, i.e. next door.",
            "It costs 2.50 in the U.S.",
            "The end.",
            "一。",
            "二。");
  }

  @Test
  void shortLinesAreSentencesButWrappedOnesAreNot() {
    assertThat(
            sentences(
                "Plate: AB12\nColour: red\n\nThis line goes on for long enough to have been wrapped by\nAnn's editor."))
        .containsExactly(
            "Plate: AB12",
            "Colour: red",
            "This line goes on for long enough to have been wrapped by Ann's editor.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"> ", "- ", "*a ", "[", "[[", "<div>", ".", " "})
  void endlessNestingLosesNoWord(String opening) {
    assertThat(String.join(" ", sentences(opening.repeat(20_000) + " needle"))).contains("needle");
  }

  @Test
  void aClosingBreakTagPartsSentencesInHtml() {
    assertThat(sentences("<div>One</br>Two</div>")).containsExactly("One", "Two");
  }

  @ParameterizedTest
  @CsvSource({"*, *", "![, ](a)"})
  void endlesslyNestedInlineMarkupLosesNoWord(String opening, String closing) {
    String nested = opening.repeat(20_000) + "needle" + closing.repeat(20_000);

    assertThat(String.join(" ", sentences("A " + nested))).contains("needle");
  }
}
