package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Verdict;
import org.sayso.engine.drive.Action;

class DecisionTest extends PhoneTest {
  private final List<Decision> decisions = new ArrayList<>();

  @BeforeEach
  void explain() {
    phone.session.explainTo(decisions::add);
  }

  @ParameterizedTest
  @CsvSource({
    "delete all drafts, LABEL, ACT_AS_SAID",
    "scroll down, COMMAND, ACT_AS_SAID",
    "tap weekly, DESCRIPTION, CONFIRM_UNKNOWN",
    "tap the last button, DESCRIPTION, ACT_ON_GUESS",
    "tap all drafts, DESCRIPTION, CONFIRM_RISKY",
    "pin, LABEL, ASK_WHICH",
    "archive, DESCRIPTION, REFUSE"
  })
  void theReasonIsAValue(String words, Source source, Verdict verdict) {
    phone
        .shows(
            button("Delete all drafts"),
            button("Weekly summary"),
            button("Pin").id("a"),
            button("Pin").id("b"),
            button("Archive").with(Trait.DISABLED),
            button("Help"))
        .say(words);

    assertThat(decisions.get(0).choice().source()).isEqualTo(source);
    assertThat(decisions.get(0).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "tap weekly summary, ''",
    "tap weekly, ''",
    "tap weekly invoice, invoice",
    "tap the button below ledger, ledger"
  })
  void aDescriptionSaysWhichWordsItHasNoUseFor(String words, String unaccounted) {
    phone.shows(button("Weekly summary"), button("Export")).say(words);

    assertThat(String.join(" ", decisions.get(0).choice().unaccounted())).isEqualTo(unaccounted);
  }

  @Test
  void aCommandsVerbIsNeverTakenForPartOfALabel() {
    phone.shows(button("Select a plan"), button("Export")).say("select the item below ledger");

    assertThat(decisions.get(0).proposals())
        .filteredOn(proposal -> proposal.source() == Source.DESCRIPTION)
        .extracting(Proposal::confidence)
        .containsOnly(Confidence.WEAK);
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void proposalsThatLoseHaveNoEffect() {
    phone.shows(field("Note", "").id("note"), button("Type here"), button("Show numbers"));

    phone.say("type here", "show numbers");

    assertThat(decisions)
        .allSatisfy(
            decision ->
                assertThat(decision.proposals())
                    .extracting(Proposal::source)
                    .contains(Source.LABEL, Source.COMMAND));
    assertThat(phone.actions).hasSize(2).allMatch(Action.Tap.class::isInstance);
    assertThat(phone.marks()).isEmpty();
    phone.say("type there");
    assertThat(((Action.SetText) phone.last()).text()).isEqualTo("there");
  }

  @Test
  void eachPartOfAChainIsADecisionOfItsOwn() {
    phone.shows(button("Inbox")).say("tap inbox and then go back");

    assertThat(decisions)
        .extracting(decision -> decision.choice().source())
        .containsExactly(Source.CHAIN, Source.LABEL, Source.COMMAND);
  }

  @Test
  void aChainMayEndInSleep() {
    phone.shows(button("Inbox")).say("go back and then stop listening", "inbox");

    assertThat(phone.actions).containsExactly(Action.Key.BACK);
  }
}
