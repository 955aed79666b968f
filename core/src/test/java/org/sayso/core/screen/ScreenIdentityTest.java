package org.sayso.core.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;

class ScreenIdentityTest {
  private static final double MAY_BE_THE_SAME = 0.4;

  private static double likeness(Screen a, Screen b) {
    double likeness = a.identity().likeness(b.identity());
    assertThat(b.identity().likeness(a.identity())).isCloseTo(likeness, within(1e-9));
    return likeness;
  }

  private static Screen page(String title, String... rows) {
    return screen(
        text(title).id("title"),
        icon("up").described("Navigate up"),
        list(Stream.of(rows).map(name -> row(text(name).id("name"))).toArray(Sketch[]::new)));
  }

  private static Screen form(String title, String save, String cancel) {
    return screen(text(title).id("heading"), button(save).id("save"), button(cancel).id("cancel"));
  }

  @Test
  void aListsRowsAndLengthDoNotMakeAnotherScreen() {
    assertThat(likeness(page("Inbox (3)", "Ann"), page("Inbox (41)", "Bob", "Cy", "Di", "Ed")))
        .isGreaterThan(ScreenIdentity.SAME_SCREEN);
  }

  @Test
  void aTickingClockIsNoChangeThoughTheTreeIsNoLongerIdentical() {
    ScreenIdentity before = screen(text("12:59"), button("Stop")).identity();
    ScreenIdentity after = screen(text("1:00"), button("Stop")).identity();
    assertThat(after.isUnchangedFrom(before)).isTrue();
    assertThat(after.isIdenticalTo(before)).isFalse();
    assertThat(screen(text("12:59"), button("Start")).identity().isUnchangedFrom(before)).isFalse();
  }

  @Test
  void aLabelThatHoldsATimeHasChangedIfMoreThanTheTimeHas() {
    ScreenIdentity before = screen(button("Pay 5 by 9:00")).identity();
    assertThat(screen(button("Pay 50 by 9:00")).identity().isUnchangedFrom(before)).isFalse();
  }

  @Test
  void aScrolledPageIsTheSamePageButAnotherPersonsIsNot() {
    ScreenIdentity ann = page("Ann", "Call", "Write").identity();
    assertThat(page("Ann", "Write", "Block").identity().isSamePageAs(ann)).isTrue();
    assertThat(page("Ann", "Write", "Block").identity().isUnchangedFrom(ann)).isFalse();
    assertThat(page("Bob", "Call", "Write").identity().isSamePageAs(ann)).isFalse();
  }

  @Test
  void aTitleTellsTwoScreensOfOneLayoutApart() {
    assertThat(likeness(page("Sent", "Ann", "Bob"), page("Drafts", "Ann", "Bob")))
        .isLessThan(ScreenIdentity.SAME_SCREEN);
  }

  @Test
  void aTranslationIsTheSameScreen() {
    assertThat(likeness(form("Note", "Save", "Cancel"), form("Notiz", "Speichern", "Abbrechen")))
        .isGreaterThan(ScreenIdentity.SAME_SCREEN);
  }

  @Test
  void aSmallScreenSurvivesLosingItsIdsAndALabel() {
    Screen rewritten = screen(text("Note"), button("Done"), button("Cancel"));
    assertThat(likeness(form("Note", "Save", "Cancel"), rewritten)).isGreaterThan(MAY_BE_THE_SAME);
  }

  @Test
  void aDialogIsNotTheScreenBeneathIt() {
    Screen beneath = page("Inbox", "Ann", "Bob");
    Screen dialog = screen(text("Sort by"), button("Date"), button("OK"));
    var both = new Screen.Builder(1);
    both.addWindow(Sketch.APP, beneath.nodes().get(0).view());
    beneath.nodes().stream()
        .skip(1)
        .forEach(node -> both.addChild(node.parent().position(), node.view()));
    int window =
        both.addWindow(
            Sketch.APP, new View("Frame", "", "", "", "", new Bounds(50, 700, 950, 1300), 0, 0));
    dialog.nodes().stream().skip(1).forEach(node -> both.addChild(window, node.view()));

    assertThat(likeness(beneath, both.build())).isLessThan(MAY_BE_THE_SAME);
  }
}
