package org.sayso.core.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

class OutlineReaderTest {
  private final Screen.Builder page = new Screen.Builder(1);
  private final int root =
      page.addWindow(
          "web.example.org",
          view("FrameLayout", "", new Bounds(0, 0, 1000, 800), Trait.SCROLLABLE));
  private final int body = add(root, "FrameLayout", "", new Bounds(0, 0, 1000, 800));

  private static View view(String widget, String text, Bounds at, Trait... traits) {
    return new View(
        "android.widget." + widget,
        "",
        text,
        "",
        "",
        at,
        0,
        Stream.of(traits).mapToInt(Trait::bit).sum());
  }

  private int add(int parent, String widget, String text, Bounds at, Trait... traits) {
    return page.addChild(parent, view(widget, text, at, traits));
  }

  private static Bounds line(int top) {
    return new Bounds(100, top, 400, top + 40);
  }

  private Outline outline() {
    return new OutlineReader(page.build()).outline();
  }

  @Test
  void aPartThatCoversTheRestOfAWebPageIsADialog() {
    add(body, "Button", "Reports", line(0), Trait.CLICKABLE, Trait.HIDDEN);
    int modal = add(body, "FrameLayout", "", new Bounds(0, 0, 1000, 800));
    add(modal, "Button", "Close", line(200), Trait.CLICKABLE);
    add(modal, "Button", "Save changes", line(300), Trait.CLICKABLE);

    assertThat(outline().floats()).isTrue();
    assertThat(outline().controls())
        .extracting(Control::label)
        .containsExactly("Close", "Save changes");
  }

  @Test
  void aWebPageHasItsControlsBelowTheFoldToo() {
    add(body, "Button", "Reports", line(0), Trait.CLICKABLE);
    add(body, "Button", "Imprint", line(2000), Trait.CLICKABLE, Trait.HIDDEN);

    assertThat(outline().floats()).isFalse();
    assertThat(outline().controls())
        .extracting(Control::label)
        .containsExactly("Reports", "Imprint");
  }

  @Test
  void theEntriesOfANavigationBarAreFixedControlsAndNoRowsOfContent() {
    int bar = add(body, "ListView", "", new Bounds(0, 0, 1000, 40));
    add(bar, "Button", "Reports", new Bounds(0, 0, 100, 40), Trait.CLICKABLE);
    add(bar, "Button", "Workspace", new Bounds(100, 0, 200, 40), Trait.CLICKABLE);

    assertThat(outline().controls())
        .hasSize(2)
        .noneMatch(Control::scrolls)
        .allMatch(entry -> entry.list().isEmpty());
  }

  @Test
  void aTabIsATabThoughAListItemWrapsIt() {
    int bar = add(body, "FrameLayout", "", line(0));
    add(
        add(bar, "FrameLayout", "", line(0)),
        "Button",
        "General",
        line(0),
        Trait.CLICKABLE,
        Trait.SELECTED);
    add(add(bar, "FrameLayout", "", line(50)), "Button", "Sync", line(50), Trait.CLICKABLE);

    assertThat(outline().controls())
        .extracting(Control::kind)
        .containsExactly(Control.Kind.TAB, Control.Kind.TAB);
  }

  @Test
  void aSwitchWithoutWordsGoesByTheCaptionBesideIt() {
    add(body, "TextView", "Some other line", line(40));
    add(body, "TextView", "Night mode", line(100));
    add(body, "Switch", "", new Bounds(800, 100, 900, 140), Trait.CLICKABLE, Trait.CHECKABLE);

    assertThat(outline().controls()).extracting(Control::label).containsExactly("Night mode");
  }
}
