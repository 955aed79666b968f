package org.sayso.benchmarks.descriptions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sayso.benchmarks.descriptions.Widget.Form;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.core.screen.Bounds;

/** Lays out a made-up screen of one app from the usual parts: bars, lists, grids and forms. */
final class Painter {
  static final int WIDTH = 1080;
  static final int HEIGHT = 1920;

  private static final int MARGIN = 40;
  private static final int BAR = 140;
  private static final int LINE = 56;
  private static final int LETTER = 22;

  private final Dice dice;
  private final Vocabulary vocabulary;
  private final Vocabulary.App app;
  private final List<Widget> widgets = new ArrayList<>();
  private final Map<String, List<Widget>> series = new HashMap<>();
  private final Map<List<String>, Iterator<String>> unused = new HashMap<>();

  /** Where the next part starts, and where the content must end. */
  private int top = 63;

  private int bottom = HEIGHT - 126;
  private int part;

  private Painter(Dice dice, Vocabulary vocabulary, Vocabulary.App app) {
    this.dice = dice;
    this.vocabulary = vocabulary;
    this.app = app;
  }

  /** Parents come before their children. */
  static List<Widget> paint(Dice dice, Vocabulary vocabulary, Vocabulary.App app) {
    var painter = new Painter(dice, vocabulary, app);
    painter.paintScreen();
    return painter.widgets;
  }

  private void paintScreen() {
    if (dice.chance(0.2)) {
      add(
          Form.BACKDROP,
          null,
          0,
          dice.between(0, 200),
          WIDTH,
          dice.between(HEIGHT / 2, HEIGHT - 200));
    }
    if (dice.chance(0.75)) {
      toolbar();
    }
    if (dice.chance(0.25)) {
      tabs(top, dice.chance(0.3));
      top += BAR;
    }
    boolean bottomBar = dice.chance(0.35);
    bottom -= bottomBar ? BAR : 0;
    List<Runnable> parts =
        List.of(
            this::list,
            this::list,
            this::settings,
            this::grid,
            this::grid,
            this::form,
            this::buttons,
            this::iconStrip,
            this::banner,
            this::prose,
            this::keypad);
    for (int count = Math.max(1, dice.between(0, 5)); count > 0 && fits(2 * BAR); count--) {
      part++;
      if (dice.chance(0.35)) {
        text(null, MARGIN, top + 20, WIDTH / 2, next(app.places())).as("header");
        top += LINE + 40;
      }
      dice.oneOf(parts).run();
      top += dice.between(0, 90);
    }
    if (bottomBar) {
      tabs(bottom, dice.chance(0.85));
    }
    if (dice.chance(0.18)) {
      icon(
              null,
              WIDTH - 190,
              bottom - 190,
              150,
              dice.chance(0.6) ? vocabulary.icon("plus") : anyIcon())
          .as("fab")
          .tappable();
    }
    for (int count = dice.between(-2, 3); count > 0; count--) {
      Bounds at = dice.oneOf(widgets).bounds;
      boolean badge = dice.chance(0.4);
      add(
          Form.DECORATION,
          null,
          at.left(),
          at.bottom(),
          dice.between(10, badge ? 50 : Math.max(10, WIDTH - at.left())),
          dice.between(3, badge ? 50 : 120));
    }
  }

  private void toolbar() {
    boolean leading = dice.chance(0.8);
    if (leading) {
      icon(null, 0, top, BAR, vocabulary.icon(dice.oneOf("back|menu"))).tappable();
    }
    int actions = dice.between(0, 3);
    int left = leading ? BAR + MARGIN : MARGIN;
    if (dice.chance(0.15)) {
      picture(null, left, top + 20, dice.between(100, 340), BAR - 40).as("logo").names =
          List.of(app.name());
    } else if (dice.chance(0.1)) {
      add(Form.FIELD, null, left, top + 20, WIDTH - left - actions * 126, BAR - 40)
          .saying("Search")
          .tappable();
    } else {
      text(null, left, top + 40, WIDTH - left - actions * 126, next(app.places())).as("title");
    }
    part++;
    for (int place = actions; place > 0; place--) {
      Vocabulary.Icon usual =
          vocabulary.icon(
              place == 1
                  ? dice.oneOf("three dots|three dots|search|settings|cart|tick")
                  : dice.oneOf("search|share|refresh|filter|bell"));
      counted(
          "actions",
          icon(null, WIDTH - place * 126, top + 7, 126, dice.chance(0.6) ? usual : anyIcon())
              .tappable());
    }
    top += BAR;
  }

  private void tabs(int y, boolean withIcons) {
    part++;
    int count = dice.between(withIcons ? 3 : 2, 5);
    int width = WIDTH / count;
    boolean withText = !withIcons || dice.chance(0.65);
    for (int at = 0; at < count; at++) {
      Widget tab =
          counted("tabs", add(Form.GROUP, null, at * width, y, width, BAR).as("tab").tappable());
      tab.tab = true;
      Widget icon =
          withIcons
              ? counted(
                  "icons",
                  icon(tab, at * width + width / 2 - 33, y + (withText ? 14 : 37), 66, anyIcon())
                      .as("tab_icon"))
              : null;
      if (withText) {
        Widget label =
            centredText(tab, at * width, y + (withIcons ? 82 : 42), width, next(app.places()))
                .as("tab_label");
        tab.captioned(label);
        if (icon != null) {
          icon.captioned(label);
        }
      }
    }
  }

  private void list() {
    int height = dice.between(120, 280);
    String lead = dice.oneOf("icon|icon|picture|picture|");
    String trail = dice.oneOf("||next|three dots|star|bin|play|check|button|text");
    boolean twoLines = height > 150 && dice.chance(0.7);
    boolean divided = dice.chance(0.3);
    List<String> labels = lead.equals("icon") ? app.places() : app.content();
    String action = next(app.actions());
    for (int count = dice.between(2, 10); count > 0 && fits(height); count--) {
      Widget row =
          counted("rows", add(Form.GROUP, null, 0, top, WIDTH, height).as("row").tappable());
      int middle = top + height / 2;
      int size = lead.equals("icon") ? 70 : height - 30;
      Widget first =
          switch (lead) {
            case "icon" -> icon(row, MARGIN, middle - size / 2, size, anyIcon()).as("icon");
            case "picture" -> picture(row, MARGIN, middle - size / 2, size, size).as("thumbnail");
            default -> null;
          };
      int left = first == null ? MARGIN : first.bounds.right() + MARGIN;
      Widget title =
          counted(
              "titles",
              text(
                      row,
                      left,
                      twoLines ? middle - LINE : middle - LINE / 2,
                      WIDTH - 260 - left,
                      next(labels))
                  .as("title"));
      row.captioned(title);
      if (twoLines) {
        text(row, left, middle + 4, WIDTH - 260 - left, next(app.content())).as("subtitle");
      }
      if (first != null) {
        counted("leading", first.captioned(title));
      }
      if (!trail.isEmpty()) {
        counted("trailing", trailing(row, trail, action).captioned(title));
      }
      top += height;
      if (divided) {
        add(Form.DECORATION, null, 0, top - 2, WIDTH, 3);
      }
    }
  }

  private Widget trailing(Widget row, String kind, String action) {
    int middle = row.bounds.centerY();
    return switch (kind) {
      case "check" -> add(Form.CHECKBOX, row, WIDTH - 130, middle - 42, 84, 84).tappable();
      case "button" ->
          add(Form.BUTTON, row, WIDTH - 250, middle - 45, 220, 90).saying(action).tappable();
      case "text" ->
          text(row, WIDTH - 200, middle - LINE / 2, 170, Integer.toString(dice.between(1, 300)))
              .as("count");
      case "next" -> icon(row, WIDTH - 100, middle - 25, 50, vocabulary.icon(kind));
      default -> icon(row, WIDTH - 130, middle - 48, 96, vocabulary.icon(kind)).tappable();
    };
  }

  private void settings() {
    Form form =
        dice.oneOf(
            List.of(
                Form.SWITCH, Form.SWITCH, Form.CHECKBOX, Form.CHECKBOX, Form.RADIO, Form.SLIDER));
    boolean leads = form == Form.RADIO || (form == Form.CHECKBOX && dice.chance(0.4));
    int height = dice.between(120, 200);
    boolean ownText = form != Form.SLIDER && dice.chance(0.25);
    int width = form == Form.SLIDER ? 480 : form == Form.SWITCH ? 130 : 84;
    for (int count = dice.between(1, 6); count > 0 && fits(height); count--) {
      if (ownText) {
        counted(
            "inputs",
            add(form, null, 0, top, WIDTH, height).saying(next(app.settings())).tappable());
        top += height;
        continue;
      }
      Widget row = counted("rows", add(Form.GROUP, null, 0, top, WIDTH, height).as("row"));
      row.tappable = form != Form.SLIDER;
      Widget title =
          text(
                  row,
                  leads ? 160 : MARGIN,
                  top + (height - LINE) / 2,
                  WIDTH - width - 200,
                  next(app.settings()))
              .as("title");
      row.captioned(title);
      if (dice.chance(0.85)) {
        counted(
                    "inputs",
                    add(
                            form,
                            row,
                            leads ? MARGIN : WIDTH - MARGIN - width,
                            top + height / 2 - 42,
                            width,
                            84)
                        .captioned(title))
                .tappable =
            form == Form.SLIDER || dice.chance(0.6);
      }
      top += height;
    }
  }

  private void grid() {
    int columns = dice.between(1, 4);
    int width = WIDTH / columns;
    boolean icons = columns > 2 && dice.chance(0.45);
    int height = icons ? 130 : Math.min(dice.between(width * 2 / 3, width * 4 / 3), 520);
    boolean captions = dice.chance(0.65);
    String badge = icons ? "" : dice.oneOf("|||play|heart|three dots");
    int step = height + (captions ? LINE + 30 : 12);
    for (int rows = dice.between(1, 4); rows > 0 && fits(step); rows--) {
      for (int column = 0; column < columns; column++) {
        int left = column * width;
        Widget card =
            counted("cards", add(Form.GROUP, null, left, top, width, step).as("card").tappable());
        Widget picture =
            counted(
                "pictures",
                icons
                    ? icon(card, left + (width - height) / 2, top, height, anyIcon()).as("icon")
                    : picture(card, left + 6, top, width - 12, height).as("image"));
        if (captions) {
          Widget label =
              centredText(
                      card,
                      left,
                      top + height + 8,
                      width,
                      next(icons ? app.places() : app.content()))
                  .as("name");
          card.captioned(label);
          picture.captioned(label);
        }
        if (!badge.isEmpty()) {
          counted(
              "badges",
              icon(card, left + width - 100, top + height - 95, 80, vocabulary.icon(badge))
                  .tappable());
        }
      }
      top += step;
    }
  }

  private void form() {
    String style = dice.oneOf("hint|hint|above|icon");
    for (int count = dice.between(1, 4); count > 0 && fits(220); count--) {
      String label = next(app.fields());
      Widget caption =
          style.equals("above") ? text(null, MARGIN, top, WIDTH / 2, label).as("label") : null;
      top += caption == null ? 0 : LINE;
      int left = style.equals("icon") ? 150 : MARGIN;
      if (style.equals("icon")) {
        icon(null, MARGIN, top + 25, 70, anyIcon());
      }
      boolean helper = dice.chance(0.2);
      Widget field =
          counted(
              "fields",
              add(Form.FIELD, null, left, top, WIDTH - left - (helper ? 150 : MARGIN), 120)
                  .tappable());
      field.caption = caption;
      field.saying(caption == null ? label : "").as(label);
      if (helper) {
        icon(
                null,
                WIDTH - 130,
                top + 15,
                90,
                vocabulary.icon(dice.oneOf("eye|cross|question mark|send|microphone|calendar")))
            .tappable();
      }
      top += 150;
    }
    buttons();
  }

  private void buttons() {
    int columns = dice.between(1, 3);
    int width = (WIDTH - MARGIN) / columns;
    for (int rows = dice.between(1, columns == 1 ? 4 : 2); rows > 0 && fits(150); rows--) {
      for (int column = 0; column < columns; column++) {
        counted(
            "buttons",
            add(Form.BUTTON, null, MARGIN + column * width, top, width - MARGIN, 120)
                .saying(next(app.actions()))
                .tappable());
      }
      top += 150;
    }
  }

  private void iconStrip() {
    int count = dice.between(2, 6);
    int size = dice.between(70, 160);
    int step = dice.chance(0.6) ? WIDTH / count : size + 20;
    boolean stars = dice.chance(0.12);
    boolean counts = step > size + 130 && dice.chance(0.4);
    for (int at = 0; at < count; at++) {
      int left = at * step + (counts ? 20 : (step - size) / 2);
      counted(
          "icons",
          icon(null, left, top, size, stars ? vocabulary.icon("star") : anyIcon()).tappable());
      if (counts) {
        text(
                null,
                left + size + 10,
                top + (size - LINE) / 2,
                100,
                Integer.toString(dice.between(0, 999)))
            .as("count");
      }
    }
    top += size + 20;
  }

  private void banner() {
    int width = dice.chance(0.5) ? WIDTH : dice.between(250, 800);
    int height = Math.min(dice.between(200, 650), bottom - top);
    picture(null, (WIDTH - width) / 2, top, width, height)
            .as(dice.oneOf("logo|banner|cover|image"))
            .tappable =
        dice.chance(0.6);
    top += height;
  }

  private void prose() {
    for (int count = dice.between(1, 3); count > 0 && fits(LINE); count--) {
      Widget line =
          centredText(
              null,
              0,
              top,
              WIDTH,
              dice.chance(0.5)
                  ? next(app.actions())
                  : next(app.content()) + " and " + next(app.content()));
      line.as("message").tappable = dice.chance(0.6);
      top += LINE + 30;
    }
  }

  private void keypad() {
    int columns = dice.between(3, 5);
    int width = WIDTH / columns;
    for (int key = 0; key < columns * 3 && fits(170); key++) {
      counted(
          "keys",
          add(Form.BUTTON, null, key % columns * width, top, width, 170)
              .saying(Integer.toString(key + 1))
              .tappable());
      top += key % columns == columns - 1 ? 170 : 0;
    }
  }

  private boolean fits(int height) {
    return top + height <= bottom;
  }

  /** No label comes twice until all have come. Some are one word of a longer label nearby. */
  private String next(List<String> labels) {
    List<String> words =
        widgets.isEmpty() ? List.of() : List.of(dice.oneOf(widgets).text.split(" ", -1));
    if (words.size() > 2 && dice.chance(0.7)) {
      return dice.oneOf(words);
    }
    return unused
        .compute(
            labels,
            (all, rest) -> rest != null && rest.hasNext() ? rest : dice.shuffled(all).iterator())
        .next();
  }

  private Vocabulary.Icon anyIcon() {
    return dice.oneOf(vocabulary.icons());
  }

  private Widget counted(String what, Widget widget) {
    List<Widget> like = series.computeIfAbsent(what + part, key -> new ArrayList<>());
    like.add(widget);
    widget.series = like;
    return widget;
  }

  private Widget icon(@Nullable Widget parent, int left, int y, int size, Vocabulary.Icon icon) {
    Widget widget = add(Form.ICON, parent, left, y, size, size);
    widget.icon = icon;
    widget.names = icon.names();
    return widget;
  }

  private Widget picture(@Nullable Widget parent, int left, int y, int width, int height) {
    Widget widget = add(Form.IMAGE, parent, left, y, width, height);
    widget.names = List.of(dice.oneOf(app.pictures()));
    return widget;
  }

  /** In some parts a text's box fills its room, and in others it ends with the words. */
  private Widget text(@Nullable Widget parent, int left, int y, int room, String label) {
    return add(Form.TEXT, parent, left, y, part % 2 == 0 ? room : widthOf(label, room), LINE)
        .saying(label);
  }

  private Widget centredText(@Nullable Widget parent, int left, int y, int room, String label) {
    int width = widthOf(label, room);
    return add(Form.TEXT, parent, left + (room - width) / 2, y, width, LINE).saying(label);
  }

  private static int widthOf(String label, int room) {
    return Math.min(room, LETTER * (label + "=").indexOf('='));
  }

  private Widget add(Form form, @Nullable Widget parent, int left, int y, int width, int height) {
    var widget = new Widget(form, new Bounds(left, y, left + width, y + height), parent);
    widgets.add(widget);
    return widget;
  }
}
