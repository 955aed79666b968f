package org.sayso.core.screen;

import java.util.List;
import java.util.Locale;

/**
 * What kind of widget a node is, by its class name. A class is known by how its name ends. Failing
 * that it is one of an app's own, and a word anywhere in its name decides.
 */
public enum Role {
  /** A list that takes a tap itself and hands it to the row. */
  LIST("ListView", ""),
  /** Like {@link #LIST}, in columns. */
  GRID("GridView", ""),
  /** A list that may run either way, and whose rows take their own taps. */
  RECYCLER("RecyclerView", ""),
  SCROLL_VIEW("ScrollView", ""),
  PAGER("ViewPager", ""),
  DRAWER_LAYOUT("DrawerLayout", ""),
  WEB_VIEW("WebView", ""),
  TAB_BAR("TabWidget TabStrip", ""),
  TAB("Tab", ""),
  /** What AppCompat's row of toolbar actions reports itself as. */
  TOOLBAR_MENU("LinearLayoutCompat", ""),
  LAYOUT("Layout", ""),
  DROPDOWN("Spinner", ""),
  PROGRESS_BAR("ProgressBar", ""),
  /** Android's base class, which draws whatever the app likes. */
  PLAIN_VIEW(".View", ""),
  CHIP("Chip", ""),
  /** Part of the element hash, so these endings never change. */
  FIELD("EditText AutoCompleteTextView", ""),
  /** Looks like a field, but is not known to be editable. */
  CUSTOM_FIELD("", "edittext"),
  /** Can be dragged, though it doesn't report that it takes taps. */
  SEEK_BAR("SeekBar", ""),
  /** Other bars with a value, of which some only display it. */
  SLIDER("", "seekbar slider ratingbar"),
  /** The text of a row in a list of options, or of a drawer's entry. */
  CHECKED_TEXT("CheckedTextView", ""),
  RADIO("RadioButton", "radiobutton"),
  VIEW_SWITCHER("", "switcher"),
  SWITCH("", "switch"),
  TOGGLE_BUTTON("ToggleButton", ""),
  CHECKBOX("", "checkbox"),
  BUTTON("", "button"),
  TEXT("TextView", "text"),
  IMAGE("", "image drawee photo"),
  OTHER("", "");

  /** Of two roles that fit, the earlier wins. */
  private static final List<Role> IN_ORDER = List.of(values());

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final String[] endings;

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final String[] words;

  Role(String endings, String words) {
    this.endings = endings.isEmpty() ? new String[0] : endings.split(" ");
    this.words = words.isEmpty() ? new String[0] : words.split(" ");
  }

  public static Role of(View view) {
    for (Role role : IN_ORDER) {
      if (role.isEndingOf(view.className())) {
        return role;
      }
    }
    String name = view.simpleClassName().toLowerCase(Locale.ROOT);
    for (Role role : IN_ORDER) {
      for (String word : role.words) {
        if (name.contains(word)) {
          return role;
        }
      }
    }
    return OTHER;
  }

  public boolean isEndingOf(String className) {
    for (String ending : endings) {
      if (className.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  /** Whether checking it picks one of several, where a switch turns one thing on. */
  public boolean isOption() {
    return this == RADIO || this == CHECKED_TEXT;
  }

  boolean isList() {
    return this == LIST || this == GRID || this == RECYCLER;
  }

  /** Whether its class is no sign that it draws anything. */
  boolean mayBeTransparent() {
    return isList() || this == SCROLL_VIEW || this == PAGER || this == LAYOUT || this == PLAIN_VIEW;
  }

  public boolean isSlider() {
    return this == SEEK_BAR || this == SLIDER;
  }
}
