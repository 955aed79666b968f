package org.sayso.core.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import org.junit.jupiter.api.Test;
import org.sayso.core.screen.Screen;

class OutlineTest {
  private static final Screen SETTINGS =
      screen(text("Settings"), icon("search"), list(toggle("Dark theme ON", true)).id("options"));

  @Test
  void anOutlineIsStoredInItsReleasedForm() {
    Outline outline = new OutlineReader(SETTINGS).outline();
    String stored =
        """
        {"title":"Settings","floats":false,"form":false,"scrollers":["options"],"controls":[\
        {"key":"#search","kind":"BUTTON","label":"","detail":"","heading":"","id":"search",\
        "list":"","scrolls":false,"risky":false},\
        {"key":"dark theme?","kind":"SWITCH","label":"Dark theme","detail":"ON","heading":"","id":"",\
        "list":"options/","scrolls":true,"risky":false}]}\
        """;
    assertThat(outline.toJson()).isEqualTo(stored);
    assertThat(Outline.fromJson(stored)).isEqualTo(outline);
  }
}
