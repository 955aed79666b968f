package org.sayso.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import org.junit.jupiter.api.Test;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

class ElementMatcherTest {
  private static Node successor(Screen old, String labelOrId, Screen now) {
    return new ElementMatcher(RiskyWords.builtIn())
        .match(old, now)
        .get(Sketch.find(old, labelOrId).position())
        .successor();
  }

  @Test
  void followsAButtonThatMovedAndWasRenamedByItsId() {
    Screen now =
        screen(group(button("New message").id("compose")), button("Archive").id("archive"));
    assertThat(successor(screen(text("Mum"), button("Compose").id("compose")), "Compose", now))
        .isSameAs(Sketch.find(now, "New message"));
  }

  @Test
  void followsWordsWhenIdsAreObfuscated() {
    Screen now = screen(button("Share").id("a"), button("Print").id("b"));
    assertThat(successor(screen(button("Print").id("a"), button("Share").id("b")), "Print", now))
        .isSameAs(Sketch.find(now, "Print"));
  }

  @Test
  void anIconStaysWithItsRowWhenRowsAreReordered() {
    Screen old = screen(list(row(text("Mum"), icon("star")), row(text("Boss"), icon("star"))));
    Screen now = screen(list(row(text("Boss"), icon("star")), row(text("Mum"), icon("star"))));
    assertThat(successor(old, "star", now).row().title()).isEqualTo("Mum");
  }

  @Test
  void aRemovedElementDoesNotBecomeWhatTookItsPlace() {
    assertThat(
            successor(
                screen(button("Print").id("print")), "Print", screen(button("Share").id("share"))))
        .isNull();
  }

  @Test
  void saveNeverBecomesDeleteEvenUnderTheSameId() {
    assertThat(
            successor(
                screen(button("Save").id("primary")),
                "Save",
                screen(button("Delete").id("primary"))))
        .isNull();
  }
}
