package org.sayso.core.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.find;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeTest {
  @ParameterizedTest
  @CsvSource({
    "AppCompatEditText, FIELD",
    "MultiAutoCompleteTextView, FIELD",
    "CheckedTextView, CHECKED_TEXT",
    "TextView, TEXT",
    "SwitchCompat, SWITCH",
    "TextSwitcher, VIEW_SWITCHER",
    "RadioButton, RADIO",
    "ImageButton, BUTTON",
    "ExpandableListView, LIST",
    "SliderRecyclerView, RECYCLER",
    "TableLayout, LAYOUT",
    "ViewGroup, OTHER"
  })
  void aClassNameGivesTheRole(String className, Role role) {
    assertThat(find(screen(text("It").ofClass(className)), "It").role()).isEqualTo(role);
  }

  @Test
  void aSubtreeIsInDocumentOrder() {
    Screen screen = screen(group(text("A"), group(text("B"))), text("C"));
    assertThat(screen.windows().get(0).subtree()).containsExactlyElementsOf(screen.nodes());
  }

  @Test
  void aClickableListHandsItsTapsToItsRows() {
    Screen screen =
        screen(list(group(text("Mum"), text("See you")).id("row")).id("all").with(Trait.CLICKABLE));
    assertThat(find(screen, "See you").control()).isSameAs(find(screen, "row"));
    assertThat(find(screen, "See you").rowTitle()).isEqualTo("Mum");
    assertThat(find(screen, "all").control()).isNull();
  }

  @Test
  void aRowFlipsOnlyASwitchThatTakesNoTapsItself() {
    Screen screen =
        screen(
            row(text("Sound"), text("").id("passive").with(Trait.CHECKABLE)).id("sound"),
            row(text("Alarm"), toggle("", true)).id("alarm"),
            row(text("Inbox").id("design_menu_item_text").with(Trait.CHECKABLE)).id("entry"));
    assertThat(find(screen, "sound").toggle()).contains(find(screen, "passive"));
    assertThat(find(screen, "alarm").toggle()).isEmpty();
    assertThat(find(screen, "entry").toggle()).isEmpty();
  }

  @Test
  void aCollapsingToolbarStaysWhileItsPaneScrolls() {
    Screen screen =
        screen(group(group(text("Ann")).id("toolbar"), text("Notes")).ofClass("ScrollView"));
    assertThat(find(screen, "Notes").scrolls()).isTrue();
    assertThat(find(screen, "Ann").scrolls()).isFalse();
    assertThat(screen.page().title()).isEqualTo("Ann");
  }

  @ParameterizedTest
  @CsvSource({
    "ListView, true, false",
    "RecyclerView, true, false",
    "HorizontalScrollView, false, true",
    "ViewPager, false, true",
    "Spinner, false, false",
    "View, true, true"
  })
  void aContainerScrollsOnlyAlongItsAxis(String className, boolean down, boolean across) {
    Node node = find(screen(list(text("A"), text("B")).ofClass(className).id("it")), "it");
    assertThat(node.canScroll(true)).isEqualTo(down);
    assertThat(node.canScroll(false)).isEqualTo(across);
  }

  @Test
  void aSearchBoxMakesNoForm() {
    assertThat(screen(field("Search mail", "")).page().isForm()).isFalse();
    assertThat(screen(field("Subject", "")).page().isForm()).isTrue();
  }
}
