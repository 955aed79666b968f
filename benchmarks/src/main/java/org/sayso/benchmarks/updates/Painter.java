package org.sayso.benchmarks.updates;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.sayso.benchmarks.updates.Blueprint.Slot;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Trait;

/** Lays out one page of a release, as its toolkit would report it. */
final class Painter {
  private static final int WIDTH = Style.WIDTH;
  private static final int STATUS_BAR = 63;
  private static final int TEXT_HEIGHT = 52;
  private static final int LETTER_WIDTH = 21;
  private static final String RECYCLER = "androidx.recyclerview.widget.RecyclerView";

  private final Release.Layout page;
  private final Style style;

  /** Where the next line of the page goes. */
  private int top;

  Painter(Release.Layout page, Style style) {
    this.page = page;
    this.style = style;
  }

  /** The key of the button that opens the page's menu or drawer. */
  static String openerOf(Release.Layout page, Slot slot) {
    return page.key() + "/" + slot;
  }

  Widget page() {
    return page.page().isDialog() ? dialog() : fullPage();
  }

  Widget menu() {
    var window = new Widget("FrameLayout", WIDTH / 2, STATUS_BAR, WIDTH - 10, 0);
    top = STATUS_BAR;
    Widget list = window.add(new Widget("ListView", WIDTH / 2, top, WIDTH - 10, 0));
    page.in(Slot.MENU).forEach(item -> list.add(entry(item, "title", WIDTH / 2, WIDTH - 10)));
    endHere(list);
    endHere(window);
    return window;
  }

  /** The page, with its drawer open over it. */
  Widget drawer() {
    int width = WIDTH * 3 / 4;
    var window = new Widget("FrameLayout", 0, 0, WIDTH, style.height());
    Widget layout =
        window.add(
            new Widget("androidx.drawerlayout.widget.DrawerLayout", 0, 0, WIDTH, style.height()));
    layout.add(fullPage());
    Widget panel = layout.add(new Widget(RECYCLER, 0, 0, width, style.height())).id("navigation");
    top = 3 * style.bar();
    page.in(Slot.DRAWER).forEach(item -> panel.add(entry(item, "design_menu_item_text", 0, width)));
    return window;
  }

  private Widget dialog() {
    top = style.height() / 4;
    var window = new Widget("FrameLayout", 0, top, WIDTH, 0);
    Widget panel = window.add(new Widget("LinearLayout", 0, top, WIDTH, 0)).id("parentPanel");
    panel.add(text(page.title(), style.margin(), top + 30)).id("alertTitle").key(page.key());
    top += style.bar();
    addBody(panel);
    endHere(panel);
    endHere(window);
    return window;
  }

  private Widget fullPage() {
    int foot = style.height() - (page.in(Slot.TABS).isEmpty() ? 0 : style.bar());
    var window = new Widget("FrameLayout", 0, 0, WIDTH, style.height());
    window.add(toolbar());
    top = STATUS_BAR + style.bar();
    addBody(window.add(new Widget("LinearLayout", 0, top, WIDTH, foot)).id("body"));
    int corner = 40;
    for (Item item : page.in(Slot.FAB)) {
      window.add(icon(item, WIDTH - corner - 150, foot - 190, 150));
      corner += 190;
    }
    top = foot;
    Widget tabs = new Widget("LinearLayout", 0, foot, WIDTH, style.height()).id("tabs");
    addGrid(tabs, page.in(Slot.TABS), page.in(Slot.TABS).size(), this::tab);
    if (!tabs.children.isEmpty()) {
      window.add(tabs);
    }
    return window;
  }

  private Widget toolbar() {
    int size = style.icon();
    int y = STATUS_BAR + (style.bar() - size) / 2;
    Widget bar =
        new Widget("android.view.ViewGroup", 0, STATUS_BAR, WIDTH, STATUS_BAR + style.bar());
    boolean hasDrawer = !page.in(Slot.DRAWER).isEmpty();
    bar.id("toolbar")
            .add(new Widget("ImageButton", 0, y, size, y + size))
            .with(Trait.CLICKABLE)
            .key(hasDrawer ? openerOf(page, Slot.DRAWER) : page.key() + "/up")
            .description =
        hasDrawer ? "Open navigation drawer" : "Navigate up";
    bar.add(text(page.title(), size + style.margin(), y + 30)).key(page.key());
    boolean hasMenu = !page.in(Slot.MENU).isEmpty();
    int x = WIDTH - size * (page.in(Slot.BAR).size() + (hasMenu ? 1 : 0));
    for (Item item : page.in(Slot.BAR)) {
      bar.add(icon(item, x, y, size));
      x += size;
    }
    if (hasMenu) {
      Widget more = bar.add(new Widget("ImageView", x, y, WIDTH, y + size));
      more.with(Trait.CLICKABLE).key(openerOf(page, Slot.MENU)).description = "More options";
    }
    return bar;
  }

  private void addBody(Widget body) {
    page.items()
        .forEach(
            (slot, items) -> {
              Widget part = new Widget("LinearLayout", 0, top, WIDTH, 0);
              switch (slot) {
                case TEXT -> addGrid(part, items, style.columns(), this::plainText);
                case BUTTONS -> addGrid(part, items, style.columns(), this::button);
                case KEYS -> addGrid(part, items, 4, this::button);
                case OPTIONS -> addGrid(part, items, 1, this::option);
                case ICONS ->
                    addGrid(
                        part, items, items.size(), (it, x, to) -> icon(it, x, top, style.icon()));
                case FORM -> items.forEach(item -> addField(part, item));
                case PREFS -> items.forEach(item -> part.add(setting(item)));
                case ROWS -> items.forEach(item -> part.add(contentRow(item)));
                default -> {}
              }
              if (slot == Slot.ROWS || style.isList(slot)) {
                part.id(slot == Slot.ROWS ? "list" : "recycler_view").className = RECYCLER;
              }
              if (!part.children.isEmpty()) {
                endHere(body.add(part));
              }
            });
  }

  private interface Cell {
    Widget draw(Item item, int left, int right);
  }

  private void addGrid(Widget parent, List<Item> items, int columns, Cell cell) {
    for (List<Item> line : Lists.partition(items, Math.max(1, columns))) {
      int width = (WIDTH - 2 * style.margin()) / columns;
      int left = style.margin();
      for (Item item : line) {
        parent.add(cell.draw(item, left, left + width)).key(item.key());
        left += width;
      }
      top += style.line();
    }
  }

  private Widget plainText(Item item, int left, int right) {
    Widget text = text(item.label(), left, top).id(item.id());
    return style.textsTakeTaps() ? text.with(Trait.CLICKABLE) : text;
  }

  private Widget button(Item item, int left, int right) {
    Widget button = new Widget("Button", left, top, right, top + style.line());
    // A setting that is drawn as a button shows only its value.
    boolean showsValue = !item.value().isEmpty() && !item.thing().isSwitch();
    return button
        .id(item.id())
        .text(showsValue ? item.value() : item.label())
        .with(Trait.CLICKABLE);
  }

  private Widget option(Item item, int left, int right) {
    Widget option = button(item, left, right).with(Trait.CHECKABLE);
    option.className = "android.widget.RadioButton";
    return style.stockSettings() ? option.id("android:id/text1") : option;
  }

  private Widget tab(Item item, int left, int right) {
    Widget tab = new Widget("FrameLayout", left, top, right, top + style.bar());
    tab.add(new Widget("ImageView", left + 40, top, left + 100, top + 60)).id("icon");
    if (item.isDescribed() || style.rowsHaveIcons()) {
      tab.add(text(item.label(), left, top + 64)).id("label");
    }
    return tab.id(item.id()).with(Trait.CLICKABLE);
  }

  private Widget icon(Item item, int left, int y, int size) {
    var icon = new Widget("ImageButton", left, y, left + size, y + size);
    icon.description = item.isDescribed() ? item.label() : "";
    return icon.key(item.key()).id(item.id()).with(Trait.CLICKABLE);
  }

  private void addField(Widget form, Item item) {
    boolean captioned =
        EnumSet.of(Style.Fields.BESIDE, Style.Fields.ABOVE).contains(style.fields());
    if (captioned) {
      form.add(text(item.label(), style.margin(), top + 30)).key(item.key() + " caption");
      top += style.fields() == Style.Fields.ABOVE ? 2 * TEXT_HEIGHT : 0;
    }
    int left = style.fields() == Style.Fields.BESIDE ? WIDTH * 2 / 5 : style.margin();
    String type = item.value().matches("\\D+") ? style.picker() : "EditText";
    Widget field = new Widget(type, left, top, WIDTH - style.margin(), top + style.line());
    field.text(!captioned && item.value().isEmpty() ? item.label() : item.value());
    field.hint = style.fields() == Style.Fields.HINT ? item.label() : "";
    form.add(field).key(item.key()).id(item.id()).with(Trait.CLICKABLE);
    top += style.line();
  }

  private Widget setting(Item item) {
    int y = top;
    boolean stock = style.stockSettings();
    String own = item.id().isEmpty() ? "" : item.id() + "_label";
    Widget row = entry(item, stock ? "android:id/title" : own, 0, WIDTH).id(stock ? "" : item.id());
    if (item.thing().isSwitch()) {
      Widget toggle = row.add(new Widget("Switch", WIDTH - 170, y + 20, WIDTH - 40, top - 20));
      toggle.id(stock ? "android:id/switch_widget" : "").with(Trait.CHECKABLE);
      if (!style.wholeRowToggles()) {
        toggle.id(stock ? toggle.id : row.id).key(item.key()).with(Trait.CLICKABLE);
        row.key("").id("").traits = 0;
        row.children.stream()
            .filter(child -> !child.text.isEmpty())
            .forEach(label -> label.key(item.key() + " caption"));
      }
    } else if (!item.value().isEmpty()) {
      row.add(text(item.value(), style.margin(), top - 40)).id(stock ? "android:id/summary" : "");
      if (style.valueFirst() && !stock) {
        Collections.reverse(row.children);
      }
      top += TEXT_HEIGHT / 2;
      endHere(row);
    }
    return row;
  }

  private Widget contentRow(Item item) {
    int y = top;
    Widget row = entry(item, "name", 0, WIDTH);
    int left = WIDTH - style.icon() * page.in(Slot.EACH).size();
    for (Item action : page.in(Slot.EACH)) {
      row.add(icon(action, left, y, style.icon())).key(item.key() + action.key());
      left += style.icon();
    }
    return row;
  }

  /** A row of a list, with its title. */
  private Widget entry(Item item, String titleId, int left, int right) {
    Widget row = new Widget("LinearLayout", left, top, right, top + style.line());
    int x = left + style.margin();
    if (style.rowsHaveIcons()) {
      row.add(new Widget("ImageView", x, top + 20, x + 64, top + 84))
          .id("icon")
          .key(item.key() + " icon");
      x += 100;
    }
    row.add(text(item.label(), x, top + 20)).id(titleId);
    top += style.line();
    return row.key(item.key()).with(Trait.CLICKABLE);
  }

  private static Widget text(String words, int left, int y) {
    int right = Math.min(WIDTH, left + LETTER_WIDTH * words.length());
    return new Widget("TextView", left, y, right, y + TEXT_HEIGHT).text(words);
  }

  private void endHere(Widget widget) {
    Bounds at = widget.bounds;
    widget.bounds = new Bounds(at.left(), at.top(), at.right(), top);
  }
}
