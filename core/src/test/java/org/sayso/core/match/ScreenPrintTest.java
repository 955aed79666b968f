package org.sayso.core.match;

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
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;

class ScreenPrintTest {
  private static final double MAY_BE_THE_SAME = 0.4;

  private static double likeness(Screen a, Screen b) {
    double likeness = new ScreenPrint(a).likeness(new ScreenPrint(b));
    assertThat(new ScreenPrint(b).likeness(new ScreenPrint(a))).isCloseTo(likeness, within(1e-9));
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
        .isGreaterThan(ScreenPrint.SAME_SCREEN);
  }

  @Test
  void aTitleTellsTwoScreensOfOneLayoutApart() {
    assertThat(likeness(page("Sent", "Ann", "Bob"), page("Drafts", "Ann", "Bob")))
        .isLessThan(ScreenPrint.SAME_SCREEN);
  }

  @Test
  void aTranslationIsTheSameScreen() {
    assertThat(likeness(form("Note", "Save", "Cancel"), form("Notiz", "Speichern", "Abbrechen")))
        .isGreaterThan(ScreenPrint.SAME_SCREEN);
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
