package org.sayso.benchmarks.updates;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.benchmarks.updates.Blueprint.Slot;
import org.sayso.core.text.Numbers;

/** One version of a made-up app. {@link #next} makes the changes that real updates make. */
record Release(Blueprint app, int version, Style style, Ids ids, List<Layout> pages) {
  // Each is the chance for one item, as a multiple of the update's rate of change. In the layout
  // histories of open-source apps, labels change about three times as often as ids, and a control
  // is removed or moved about as often as it is renamed.
  private static final double RENAMED = 0.75;
  private static final double REWORDED = 0.5;
  private static final double NEW_ID = 0.35;
  private static final double REMOVED = 0.5;
  private static final double REPLACED = 0.45;
  private static final double MOVED = 0.5;
  private static final double REORDERED = 0.4;
  private static final double ADDED = 0.7;
  private static final double DESCRIPTION_FLIPPED = 0.6;

  /** How often a control that replaces another gets its id. */
  private static final double ID_REUSED = 0.06;

  /** How often a control gets a new id along with a new label or place. */
  private static final double NEW_ID_WITH_CHANGE = 0.4;

  /** A redesign draws every page anew, with its parts in another order. */
  private static final double REDESIGN = 0.3;

  private static final double MOVED_IN_A_REDESIGN = 0.4;

  /** A fix, two ordinary releases and a redesign. */
  private static final List<Double> RATES = List.of(0.05, 0.12, 0.18, REDESIGN);

  private static final List<Slot> PLACES_FOR_ACTIONS =
      List.of(Slot.BAR, Slot.MENU, Slot.MENU, Slot.DRAWER, Slot.BUTTONS, Slot.ICONS);

  private static final Set<Slot> NOT_ACTIONS =
      Set.of(Slot.TEXT, Slot.KEYS, Slot.FORM, Slot.PREFS, Slot.ROWS, Slot.EACH);

  /** What a release shows of its ids. */
  enum Ids {
    KEPT,
    DROPPED,
    OBFUSCATED
  }

  record Layout(Blueprint.Page page, String title, Map<Slot, List<Item>> items) {
    String key() {
      return page.titles().get(0);
    }

    List<Item> in(Slot slot) {
      return items.getOrDefault(slot, List.of());
    }
  }

  static Release first(Blueprint app, Dice dice) {
    double described = dice.oneOf(List.of(0.1, 0.6, 0.95));
    List<Layout> pages = new ArrayList<>();
    for (Blueprint.Page page : app.pages()) {
      var layout = new Layout(page, page.titles().get(0), new LinkedHashMap<>());
      page.things()
          .forEach(
              (slot, things) -> {
                List<Item> items = new ArrayList<>();
                for (Blueprint.Thing thing : things) {
                  String key = layout.key() + "/" + slot + "/" + thing.labels().get(0);
                  if (dice.chance(slot == Slot.ROWS ? 0.6 : 0.92)) {
                    items.add(Item.of(key, thing, dice, described));
                  }
                }
                layout.items.put(slot, items);
              });
      pages.add(layout);
    }
    Style.Toolkit toolkit =
        dice.chance(0.85) ? Style.Toolkit.VIEWS : dice.oneOf(List.of(Style.Toolkit.values()));
    return new Release(app, 1, Style.random(dice, toolkit), Ids.KEPT, pages);
  }

  Release next(Dice dice) {
    double rate = dice.oneOf(RATES);
    List<Layout> changed = pages.stream().map(page -> changed(page, rate, dice)).toList();
    changed.forEach(page -> moveSome(page, changed, rate, dice));
    Style look = dice.chance(0.4) ? style : style.respaced(dice);
    if (rate == REDESIGN || dice.chance(rate)) {
      boolean rewritten = dice.chance(0.3);
      look =
          Style.random(
              dice, rewritten ? dice.oneOf(List.of(Style.Toolkit.values())) : style.toolkit());
    }
    Ids shown = dice.chance(0.6) ? Ids.KEPT : dice.chance(0.85) ? Ids.DROPPED : Ids.OBFUSCATED;
    return new Release(app, version + 1, look, shown, changed);
  }

  private Layout changed(Layout page, double rate, Dice dice) {
    String title = dice.chance(rate) ? dice.oneOf(page.page.titles()) : page.title;
    var next = new Layout(page.page, title, new LinkedHashMap<>());
    List<Slot> slots = List.copyOf(page.items.keySet());
    for (Slot slot : rate == REDESIGN ? dice.shuffled(slots) : slots) {
      next.items.put(
          slot,
          slot == Slot.ROWS ? otherContent(page, dice) : changed(page.in(slot), slot, rate, dice));
    }
    return next;
  }

  private List<Item> changed(List<Item> items, Slot slot, double rate, Dice dice) {
    List<Item> next = new ArrayList<>();
    List<Item> inserted = new ArrayList<>();
    boolean rebuilt = rate == REDESIGN && dice.chance(0.5);
    for (Item item : items) {
      if (dice.chance(rate * REPLACED)) {
        Item other = somethingElse(item, slot, dice);
        next.add(dice.chance(ID_REUSED) ? other.withId(item.id()) : other);
      } else if (!dice.chance(rate * REMOVED)) {
        (dice.chance(rate * REORDERED) ? inserted : next).add(edited(item, rate, rebuilt, dice));
        if (dice.chance(rate * ADDED)) {
          inserted.add(somethingElse(item, slot, dice));
        }
      }
    }
    inserted.forEach(item -> dice.insert(item, next));
    return rebuilt ? dice.shuffled(next) : next;
  }

  private static Item edited(Item item, double rate, boolean rebuilt, Dice dice) {
    // Dates, times and counts differ from one day to the next.
    boolean isValue = Numbers.hasDigit(item.label()) && item.thing().lookAlike().isEmpty();
    Item next = dice.chance(isValue ? 0.6 : rate * RENAMED) ? item.renamed(dice) : item;
    next = dice.chance(rate * REWORDED) ? next.reworded(dice) : next;
    boolean touched = !isValue && !next.equals(item);
    next = dice.chance(touched ? NEW_ID_WITH_CHANGE : rate * NEW_ID) ? next.withNewId(dice) : next;
    next = rebuilt ? next.withNewId(dice) : next;
    next = dice.chance(rate * DESCRIPTION_FLIPPED) ? next.withDescriptionFlipped() : next;
    return dice.chance(0.4) ? next.withNewValue(dice) : next;
  }

  /** The item's look-alike, or else a feature that this app lacked. */
  private Item somethingElse(Item item, Slot slot, Dice dice) {
    Blueprint.Thing thing = item.thing();
    Blueprint.Thing other =
        thing.lookAlike().isEmpty() || dice.chance(0.3)
            ? dice.oneOf(app.thingsOfOtherApps(slot))
            : new Blueprint.Thing(
                List.of(thing.lookAlike()), "", thing.values(), thing.lookAlike());
    return Item.of(item.key() + " new", other, dice, item.isDescribed() ? 0.9 : 0.2);
  }

  /** A list has the same rows, or some of them, or other ones. */
  private static List<Item> otherContent(Layout page, Dice dice) {
    List<Item> rows = new ArrayList<>(page.in(Slot.ROWS));
    if (dice.chance(0.6)) {
      rows.removeIf(row -> dice.chance(0.35));
      for (Blueprint.Thing thing : page.page.things().getOrDefault(Slot.ROWS, List.of())) {
        if (page.in(Slot.ROWS).stream().noneMatch(row -> row.thing().equals(thing))
            && dice.chance(0.6)) {
          dice.insert(Item.of("new " + thing.labels(), thing, dice, 1), rows);
        }
      }
    }
    return rows;
  }

  /** Mostly within the page, such as from its toolbar into its menu, and else to another page. */
  private static void moveSome(Layout page, List<Layout> pages, double rate, Dice dice) {
    for (Slot slot : List.copyOf(page.items.keySet())) {
      boolean isAction = !NOT_ACTIONS.contains(slot);
      for (Item item : List.copyOf(page.in(slot))) {
        if ((isAction || slot == Slot.PREFS)
            && dice.chance(rate == REDESIGN ? MOVED_IN_A_REDESIGN : rate * MOVED)) {
          boolean asAction = isAction || (!item.thing().isSwitch() && dice.chance(0.4));
          Layout to = asAction && dice.chance(0.75) ? page : dice.oneOf(pages);
          Slot place = asAction ? dice.oneOf(PLACES_FOR_ACTIONS) : slot;
          if (!page.page.isDialog() && !to.page.isDialog()) {
            page.in(slot).remove(item);
            dice.insert(
                dice.chance(NEW_ID_WITH_CHANGE) ? item.withNewId(dice) : item,
                to.items.computeIfAbsent(place, unused -> new ArrayList<>()));
          }
        }
      }
    }
  }
}
