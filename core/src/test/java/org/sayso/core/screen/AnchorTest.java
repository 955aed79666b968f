package org.sayso.core.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;

class AnchorTest {
  private static Screen contacts(String first, String second) {
    return screen(list(row(text(first), icon("bin")), row(text(second), icon("bin"))));
  }

  @Test
  void aRowAndItsIconsAreNotFoundInAnotherPersonsRow() {
    Screen before = contacts("Mum", "Boss");
    Screen after = contacts("Boss", "Mum");
    for (Node node : List.of(Sketch.find(before, "bin"), Sketch.find(before, "Mum").parent())) {
      assertThat(after.hash(after.nodes().get(node.position()))).isEqualTo(before.hash(node));
      assertThat(Anchor.of(before, node).findOn(before)).containsExactly(node);
      assertThat(Anchor.of(before, node).findOn(after)).isEmpty();
    }
  }

  @Test
  void aRowIsStillFoundWhenOnlyItsSecondLineChanged() {
    Screen before = screen(list(row(text("M"), text("Mum"), text("See you at 5"))));
    Screen after = screen(list(row(text("M"), text("Mum"), text("Running late"))));
    Node row = Sketch.find(before, "Mum").parent();
    assertThat(row.title()).isEqualTo("Mum");
    assertThat(Anchor.of(before, row).findOn(after))
        .extracting(Node::label)
        .containsExactly("M Mum Running late");
  }
}
