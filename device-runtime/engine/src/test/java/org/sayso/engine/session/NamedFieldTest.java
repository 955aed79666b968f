package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.screen;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;

class NamedFieldTest extends PhoneTest {
  private List<String> typed() {
    return phone.actions.stream()
        .filter(Action.SetText.class::isInstance)
        .map(Action.SetText.class::cast)
        .map(edit -> edit.node().view().hint() + "=" + edit.text())
        .toList();
  }

  /** As on Android, where what is out of view is not in the tree. */
  private void showAFormOfTwoPages() {
    Screen top = screen(list(field("Guest", "").with(Trait.FOCUSED), field("Room", "")));
    Screen bottom = screen(list(field("Diet", ""), button("Book")));
    phone.screen = top;
    phone.app =
        action ->
            action instanceof Action.Scroll scroll
                ? (scroll.direction() == Direction.DOWN ? bottom : top)
                : phone.screen;
  }

  @ParameterizedTest
  @CsvSource({
    "type vegan into diet, Diet=vegan",
    "type vegan in diet, Diet=vegan",
    "enter vegan into the diet field please, Diet=vegan",
    "type checked in into room, Room=checked in",
    "type Jo in person, Guest=Jo in person",
    "type she walked into the wrong hotel today, Guest=she walked into the wrong hotel today"
  })
  void findsTheFieldOrElseTypesAllTheWords(String said, String expected) {
    showAFormOfTwoPages();
    phone.say(said);
    assertThat(typed()).containsExactly(expected);
  }

  @Test
  void asksWhenTheLastWordsMayNameAFieldThatIsNotThere() {
    showAFormOfTwoPages();
    assertThat(phone.session.hear("type Jo into arrivals").message())
        .startsWith("Type \"Jo into arrivals\" into \"Guest\"");
    assertThat(typed()).isEmpty();
    phone.say("yes");
    assertThat(typed()).containsExactly("Guest=Jo into arrivals");
  }

  @Test
  void aSentenceThatEndsLikeAFieldsNameLetsTheUserPick() {
    phone.shows(
        field("Story", "").with(Trait.FOCUSED), field("Garden", ""), field("Home town", ""));
    assertThat(phone.say("type see you in town")).startsWith("Which");
    assertThat(phone.say("type we sat in the garden")).startsWith("Which");
    phone.say("two");
    assertThat(typed()).containsExactly("Story=we sat in the garden");
  }

  @Test
  void whatStandsInAFieldIsNotItsName() {
    phone.shows(field("Story", "").with(Trait.FOCUSED), field("Origin", "Perth"));
    phone.say("type born in Perth");
    assertThat(typed()).containsExactly("Story=born in Perth");
  }

  @Test
  void aFieldThatCannotBeReachedGetsNothingAndNorDoesAnother() {
    phone.shows(field("Guest", "").with(Trait.FOCUSED), field("Diet", "").with(Trait.HIDDEN));
    assertThat(phone.say("type vegan in diet")).contains("typed nothing");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aCommandAfterTheFieldsNameIsObeyed() {
    showAFormOfTwoPages();
    phone.say("type Jo into guest and then type 12 into room");
    assertThat(typed()).containsExactly("Guest=Jo", "Room=12");
  }

  @Test
  void otherEditsCanNameTheirFieldToo() {
    phone.shows(field("Story", "red hat").with(Trait.FOCUSED), field("Topic", "red fox"));
    phone.say(
        "replace hat with cap in topic",
        "replace hat with hair in knots",
        "replace red with tan in topic",
        "clear the topic field");
    assertThat(typed()).containsExactly("Story=red hair in knots", "Topic=tan fox", "Topic=");
  }

  @Test
  void wordsForAPasswordThatIsNotThereAreNeitherTypedNorReadOut() {
    phone.shows(field("User", "").with(Trait.FOCUSED));
    assertThat(phone.say("type tulip into password")).isEqualTo("I can't find that field.");
  }

  @Test
  void aNoteAboutAPasswordCanStillBeEdited() {
    phone.shows(field("", "Ask Jo for the password").with(Trait.FOCUSED));
    assertThat(phone.session.hear("replace Jo with Al").message())
        .isEqualTo("Ask Al for the password");
  }
}
