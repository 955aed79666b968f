package org.sayso.engine.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;
import static org.sayso.engine.resolve.Resolving.assertClearly;
import static org.sayso.engine.resolve.Resolving.ids;
import static org.sayso.engine.resolve.Resolving.scene;
import static org.sayso.engine.resolve.Resolving.tap;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.screen.Trait;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;

class ResolverTest {
  /** A label between two icons, with a third icon under it and a fourth in the far corner. */
  private static Scene player() {
    return scene(
        icon("w").at(100, 900, 200, 1000),
        text("Harbour").at(300, 900, 700, 1000),
        icon("e").at(800, 900, 900, 1000),
        icon("s").at(450, 1050, 550, 1150),
        icon("corner").at(880, 20, 980, 120));
  }

  @ParameterizedTest
  @CsvSource({
    "Wi-Fi,wifi",
    "Café menu,cafe menu",
    "Platform 21,platform twenty one",
    "Salt & pepper,salt and pepper",
    "2nd floor,second floor"
  })
  void aLabelIsVerbatimHoweverItIsWritten(String label, String said) {
    Resolution found = tap(scene(button("Timetable"), button(label).id("it")), said);

    assertClearly(found, "it");
    assertThat(found.verbatim()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"Recipes,recipe", "Calendar,calender", "Ingredients,ingredeints"})
  void aPluralOrATypoIsFoundButIsAGuess(String label, String said) {
    Resolution found = tap(scene(button("Timetable"), button(label).id("it")), said);

    assertClearly(found, "it");
    assertThat(found.verbatim()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"Save,sale", "Message,massage", "Subscribe,unsubscribe", "Room 101,room 102"})
  void aDifferentWordIsNeverAClearMatch(String label, String said) {
    assertThat(tap(scene(button(label)), said).clear()).isFalse();
  }

  @Test
  void aWholeLabelBeatsALongerOneThatHoldsIt() {
    assertThat(ids(tap(scene(button("Print preview"), button("Print").id("it")), "print")))
        .containsExactly("it");
  }

  @Test
  void offersBothButtonsThatShareALabelInReadingOrder() {
    Scene scene =
        scene(
            button("Book").id("lower").at(0, 500, 400, 600),
            button("Book").id("upper").at(0, 100, 400, 200));

    assertThat(ids(tap(scene, "book"))).containsExactly("upper", "lower");
    assertThat(tap(scene, "book").clear()).isFalse();
  }

  @Test
  void textInARowResolvesToTheRow() {
    assertThat(ids(tap(scene(row(text("Ferry"), text("Hourly")).id("row")), "hourly")))
        .containsExactly("row");
  }

  @Test
  void aDisabledButtonCanBeLookedAtButNotTapped() {
    Scene scene = scene(button("Book").id("it").with(Trait.DISABLED));

    assertThat(ids(tap(scene, "book"))).isEmpty();
    assertClearly(Resolver.forLooking(scene).resolve(Words.of("book")), "it");
  }

  @Test
  void partOfALabelIsEnoughUnlessTheRestNegatesIt() {
    assertClearly(tap(scene(button("Keep the draft").id("it")), "keep"), "it");
    assertThat(tap(scene(button("Don't keep")), "keep").clear()).isFalse();
  }

  @Test
  void findsAnIconByItsEverydayName() {
    Scene scene =
        scene(icon("ic_search").at(700, 0, 800, 100), icon("overflow").at(900, 0, 1000, 100));

    assertClearly(tap(scene, "the magnifying glass"), "ic_search");
    assertClearly(tap(scene, "the three dots"), "overflow");
  }

  @ParameterizedTest
  @CsvSource({
    "the icon left of Harbour,w",
    "the icon to the right of Harbour,e",
    "the icon below Harbour,s",
    "the icon at the top right,corner"
  })
  void findsAnIconByItsPosition(String said, String id) {
    assertClearly(tap(player(), said), id);
  }

  @Test
  void besideIsUnclearWithANeighbourOnEachSide() {
    Resolution found = tap(player(), "the icon next to Harbour");

    assertThat(ids(found).subList(0, 2)).containsExactlyInAnyOrder("w", "e");
    assertThat(found.clear()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "the first switch,a",
    "the third switch,c",
    "the last switch,d",
    "the third switch from the bottom,b"
  })
  void countsElementsOfOneKind(String said, String id) {
    Scene scene =
        scene(
            button("Help"),
            toggle("Bus", true).id("a"),
            toggle("Tram", true).id("b"),
            toggle("Ferry", false).id("c"),
            toggle("Train", false).id("d"));

    assertClearly(tap(scene, said), id);
  }

  @Test
  void wordsOfPositionInALabelAreNoDescription() {
    Scene scene =
        scene(button("Last departure today").id("it"), button("Departure"), button("Help"));

    assertClearly(tap(scene, "last departure"), "it");
  }

  @ParameterizedTest
  @CsvSource({
    "the book button for march,march",
    "the red book button,red",
    "the book button below Lighthouse,lighthouse",
    "the book button at the bottom,bottom",
    "the fourth book button,fourth",
    "the book switch,switch"
  })
  void wordsThatAreNotTrueOfTheElementAreUnaccountedFor(String said, String word) {
    Resolution found = tap(scene(button("Book").id("it"), button("Timetable")), said);

    assertThat(ids(found)).first().isEqualTo("it");
    assertThat(found.unaccounted()).containsExactly(word);
  }

  @Test
  void meaningFindsCandidatesButPicksNone() {
    Resolution found =
        tap(
            scene(
                button("Timetable"),
                button("Larger text").id("larger"),
                button("Smaller text").id("smaller")),
            "bigger text");

    assertThat(ids(found).subList(0, 2)).containsExactlyInAnyOrder("larger", "smaller");
    assertThat(found.clear()).isFalse();
    assertThat(found.unaccounted()).containsExactly("bigger");
  }

  @ParameterizedTest
  @ValueSource(strings = {"the garden sprinkler", "a dentist near here", "wallpaper"})
  void wordsAboutSomethingElseFindNothing(String said) {
    assertThat(ids(tap(scene(button("Timetable"), button("Book"), toggle("Bus", true)), said)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "the bin next to Mill,b",
    "the bin in the third row,c",
    "the icon on the first item,a"
  })
  void findsARowsIconByItsRow(String said, String id) {
    Scene scene =
        scene(
            list(
                row(
                        text("Quay").at(0, 0, 600, 100),
                        icon("a").described("Delete").at(880, 0, 980, 100))
                    .at(0, 0, 1000, 100),
                row(
                        text("Mill").at(0, 100, 600, 200),
                        icon("b").described("Delete").at(880, 100, 980, 200))
                    .at(0, 100, 1000, 200),
                row(
                        text("Zoo").at(0, 200, 600, 300),
                        icon("c").described("Delete").at(880, 200, 980, 300))
                    .at(0, 200, 1000, 300)));

    assertThat(ids(tap(scene, said))).first().isEqualTo(id);
    assertThat(tap(scene, said).unaccounted()).isEmpty();
  }

  @Test
  void oneOfSeveralLikeLabelsThatIsPickedByCountingIsNotVerbatim() {
    Resolution found =
        tap(
            scene(button("Book").id("early"), button("Book").id("it"), button("Book").id("late")),
            "the second book button");

    assertClearly(found, "it");
    assertThat(found.verbatim()).isFalse();
  }

  @Test
  void oneOverheardWordOfALongLabelFindsNothing() {
    Scene scene = scene(button("Show delays near Harbour station").id("it"));

    assertThat(ids(Resolver.forTapping(scene).resolveUnprompted(Words.of("delays")))).isEmpty();
    assertClearly(tap(scene, "delays"), "it");
  }

  @Test
  void switchingResolvesARowToItsSwitch() {
    Scene scene =
        scene(row(text("Night buses"), toggle("", false).id("switch")), button("Night trains"));
    Resolver resolver = Resolver.forSwitching(scene);

    assertThat(ids(resolver.resolve(Words.of("night buses")))).containsExactly("switch");
    assertThat(ids(resolver.byLabel(Words.of("night trains")))).isEmpty();
  }

  @Test
  void whatWasTypedIntoAFieldDoesNotOutrankAButton() {
    Scene scene =
        scene(field("Destination", "Airport").id("field"), button("Airport").id("button"));

    assertThat(ids(tap(scene, "airport"))).containsExactly("button");
    assertClearly(Resolver.forShape(scene, Shape.FIELD).resolve(Words.of("airport")), "field");
  }
}
