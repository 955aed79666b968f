package org.sayso.engine.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.engine.resolve.Resolving.assertClearly;
import static org.sayso.engine.resolve.Resolving.ids;
import static org.sayso.engine.resolve.Resolving.scene;
import static org.sayso.engine.resolve.Resolving.tap;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Trait;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution.Basis;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** What Flutter, Compose, React Native and right-to-left layouts put in the tree. */
class ToolkitsTest {
  private static Sketch described(String description, String id) {
    return button("").described(description).id(id);
  }

  private static Sketch across(int place, Sketch element) {
    return element.at(place * 300, 1800, place * 300 + 300, 1950);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s\nTab %d of 3",
        "%s\nOnglet %d sur 3",
        "%s\n第 %d 个标签，共 3 个",
        "3 sekmeden %2$d\n%1$s"
      })
  void aFlutterTabIsCalledByItsTextInAnyLanguage(String format) {
    Scene scene =
        scene(
            described("Saved routes\n4 in all", "row"),
            group(
                    across(0, described(format.formatted("Map", 1), "a")),
                    across(1, described(format.formatted("Routes", 2), "b")),
                    across(2, described(format.formatted("Fares", 3), "c")))
                .at(0, 1800, 1000, 1950));

    assertClearly(tap(scene, "routes"), "b");
    assertThat(tap(scene, "routes").basis()).isEqualTo(Basis.LABEL);
    assertClearly(tap(scene, "the third tab"), "c");
    assertThat(scene.controls()).extracting(UiElement::title).endsWith("Map", "Routes", "Fares");
  }

  @Test
  void aWrappedLineIsOnlyPartOfALabel() {
    assertThat(tap(scene(described("Leave\nthe group", "it")), "leave").basis())
        .isEqualTo(Basis.PART_OF_LABEL);
  }

  @Test
  void rowsThatDifferInOneOfTheirMergedTextsAreToldApartByIt() {
    Scene scene =
        scene(
            described("Locker 4, north hall, Unlocked", "a"),
            described("Locker 4, north hall, Locked", "b"),
            described("Locker 4, north hall, Locking", "c"));

    assertClearly(tap(scene, "locker four locked"), "b");
    assertThat(tap(scene, "locker four locked").basis()).isEqualTo(Basis.POINTED);
    assertThat(ids(tap(scene, "locker four"))).containsExactly("a", "b", "c");
  }

  @ParameterizedTest
  @CsvSource({
    "october 9,b",
    "the ninth of october,b",
    "october twenty first,c",
    "thursday 8,a",
    "friday,b"
  })
  void aDateIsFoundHoweverTheAppShortensIt(String said, String id) {
    Scene scene =
        scene(
            row(text("THU"), text("08"), text("OCT")).id("a"),
            row(text("FRI"), text("09"), text("OCT")).id("b"),
            button("Wed, 21 Oct").id("c"));

    assertClearly(tap(scene, said), id);
    assertThat(tap(scene, said).basis()).isEqualTo(Basis.POINTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"Gate 04|gate four", "Gate 04|gate zero four", "2,000 m|two thousand m", "00|zero"})
  void aNumberIsSaidWithOrWithoutItsPadding(String label, String said) {
    assertClearly(tap(scene(button("Gate 40"), button(label).id("it")), said), "it");
  }

  @Test
  void theNumberAsItWasSaidComesBeforeAPaddedOne() {
    assertClearly(tap(scene(button("007"), button("7").id("it")), "seven"), "it");
  }

  @Test
  void theOpenTabCountsThoughItTakesNoTaps() {
    Scene scene =
        scene(
            group(
                across(0, text("Map").id("a").with(Trait.SELECTED).with(Trait.FOCUSABLE)),
                across(1, text("Routes").id("b").with(Trait.CLICKABLE)),
                across(2, text("Fares").id("c").with(Trait.CLICKABLE))));

    assertClearly(tap(scene, "map"), "a");
    assertClearly(tap(scene, "the second tab"), "b");
  }

  @Test
  void aFieldIsCalledByTheLabelThatIsDrawnInIt() {
    Sketch destination = group(text("Destination")).ofClass("EditText").id("it");
    Scene scene = scene(text("Plan a trip"), destination, field("Date", ""));

    assertClearly(Resolver.forShape(scene, Shape.FIELD).resolve(Words.of("destination")), "it");
    assertThat(scene.controls().get(0).title()).isEqualTo("Destination");
  }

  @Test
  void aGlyphOfAnIconFontIsAnIcon() {
    Scene scene = scene(button("\ue8b6").at(800, 0, 900, 100));

    assertThat(scene.controls()).extracting(UiElement::shape).containsExactly(Shape.ICON);
  }

  @ParameterizedTest
  @ValueSource(strings = {"RecyclerView", "FrameLayout"})
  void anEmptyViewOnTopHidesNothing(String type) {
    Sketch empty = row().ofClass(type).at(0, 0, 1000, 2000);

    assertClearly(tap(scene(group(button("Ferry").id("it")), empty), "ferry"), "it");
  }

  @Test
  void aScrimUnderASheetHidesThePage() {
    Scene scene =
        scene(
            group(button("Ferry")),
            row().at(0, 0, 1000, 2000),
            button("Share").at(0, 1800, 1000, 1900));

    assertThat(scene.controls())
        .extracting(UiElement::title)
        .doesNotContain("Ferry")
        .contains("Share");
  }

  @ParameterizedTest
  @CsvSource({
    "the first button,a,false",
    "the last button,c,false",
    "the button after أخبار,b,true",
    "the button before طقس,b,true",
    "the first button from the left,c,true"
  })
  void anAppInArabicIsReadFromTheRight(String said, String id, boolean clear) {
    Scene scene =
        scene(
            across(2, button("أخبار").id("a")),
            across(1, button("رياضة").id("b")),
            across(0, button("طقس").id("c")));

    assertThat(ids(tap(scene, said))).first().isEqualTo(id);
    assertThat(tap(scene, said).clear()).isEqualTo(clear);
    assertThat(scene.controls())
        .extracting(UiElement::title)
        .containsExactly("أخبار", "رياضة", "طقس");
  }

  @Test
  void messagesInHebrewDoNotTurnAnEnglishAppRound() {
    Scene scene =
        scene(
            list(row(text("שלום")), row(text("מה נשמע")), row(text("להתראות"))),
            across(0, button("Reply").id("a")),
            across(1, button("Archive").id("b")));

    assertThat(scene.controls()).extracting(UiElement::title).endsWith("Reply", "Archive");
  }

  @Test
  void aMirroredLayoutWithoutWordsIsReadFromTheRight() {
    Scene scene =
        scene(
            icon("a").at(800, 0, 900, 100),
            icon("b").at(600, 0, 700, 100),
            icon("c").at(400, 0, 500, 100),
            icon("d").at(200, 0, 300, 100));

    assertThat(ids(tap(scene, "the second icon"))).first().isEqualTo("b");
  }
}
