package org.sayso.engine.decide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.engine.drive.Action;

class ChooserTest {
  private static final Plan BACK = new Plan.Perform(Action.Key.BACK, "Done.");

  private final List<Source> asked = new ArrayList<>();

  private Source winner(Proposal... proposals) {
    return Chooser.choose(
            source -> {
              asked.add(source);
              return Stream.of(proposals).filter(proposal -> proposal.source() == source).toList();
            })
        .map(Proposal::source)
        .orElse(null);
  }

  private static Proposal from(Source source, Confidence confidence) {
    return new Proposal(source, BACK, confidence);
  }

  private static Proposal refusal(Source source, boolean targetKnown) {
    return Proposal.of(source, new Plan.Refuse("No.", targetKnown));
  }

  @ParameterizedTest
  @CsvSource({
    "TAUGHT_PHRASE, LABEL",
    "LABEL, TAUGHT_SOUND",
    "LABEL, COMMAND",
    "LABEL, FLEET_NAME",
    "DESCRIPTION, ROUTE",
    "ROUTE, REQUEST"
  })
  void theEarlierSourceWinsAmongEquallySureOnes(Source earlier, Source later) {
    assertThat(winner(from(later, Confidence.LIKELY), from(earlier, Confidence.LIKELY)))
        .isEqualTo(earlier);
  }

  @Test
  void aLikelyRequestBeatsAWeakDescriptionAndAWeakOneDoesNot() {
    Proposal description = from(Source.DESCRIPTION, Confidence.WEAK);

    assertThat(winner(description, from(Source.REQUEST, Confidence.LIKELY)))
        .isEqualTo(Source.REQUEST);
    assertThat(winner(description, from(Source.REQUEST, Confidence.WEAK)))
        .isEqualTo(Source.DESCRIPTION);
  }

  @Test
  void aRefusalWinsOnlyWhenNothingCanBeDone() {
    Proposal elsewhere = refusal(Source.TAUGHT_PHRASE, true);

    assertThat(winner(elsewhere, from(Source.ROUTE, Confidence.WEAK))).isEqualTo(Source.ROUTE);
    assertThat(winner(elsewhere, refusal(Source.COMMAND, true))).isEqualTo(Source.TAUGHT_PHRASE);
    assertThat(winner()).isNull();
  }

  @Test
  void aNumberThatStandsForNothingIsNotTakenForALabel() {
    assertThat(winner(refusal(Source.NUMBER, true), from(Source.LABEL, Confidence.EXACT)))
        .isEqualTo(Source.NUMBER);
  }

  @Test
  void theAssistantDoesNotGetWordsThatNameSomethingUnusable() {
    Proposal request = from(Source.REQUEST, Confidence.LIKELY);

    assertThat(winner(refusal(Source.DESCRIPTION, true), request)).isEqualTo(Source.DESCRIPTION);
    assertThat(winner(refusal(Source.COMMAND, false), request)).isEqualTo(Source.REQUEST);
  }

  @Test
  void sourcesBeneathTheWinnerAreNotAsked() {
    winner(from(Source.LABEL, Confidence.EXACT));

    assertThat(asked)
        .contains(Source.LABEL)
        .doesNotContain(Source.ROUTE, Source.REQUEST, Source.WIKI);
  }

  @Test
  void everySourceHasARank() {
    winner();

    assertThat(asked).contains(Source.values());
  }
}
