package org.sayso.benchmarks.updates;

import java.util.List;
import org.sayso.benchmarks.fit.Dice;

/**
 * How a release draws its pages. Lengths are in pixels on a display {@link #WIDTH} wide.
 *
 * @param stockSettings it uses Android's own settings rows, which share their ids
 * @param wholeRowToggles a tap anywhere on a switch's row flips it
 * @param valueFirst a setting's value comes before its title
 * @param picker the class of a form's entry that has a few values to pick from
 */
record Style(
    Toolkit toolkit,
    int height,
    int bar,
    int line,
    int margin,
    int icon,
    boolean rowsHaveIcons,
    boolean stockSettings,
    boolean wholeRowToggles,
    boolean valueFirst,
    boolean textsTakeTaps,
    String picker,
    Fields fields,
    int columns) {
  static final int WIDTH = 1080;

  enum Toolkit {
    VIEWS,
    /** Plain views that take the taps, with their texts as children. */
    COMPOSE,
    /** One node for each control, with its texts merged into its description. */
    FLUTTER
  }

  /** Where a field's name stands. */
  enum Fields {
    BESIDE,
    ABOVE,
    HINT,
    /** Old dumps have no hints, and report one as the text of an empty field. */
    HINT_AS_TEXT
  }

  static Style random(Dice dice, Toolkit toolkit) {
    return new Style(
        toolkit,
        dice.oneOf(List.of(1920, 1920, 2280)),
        dice.between(126, 168),
        dice.between(110, 170),
        dice.between(16, 56),
        dice.between(96, 144),
        dice.chance(0.4),
        dice.chance(0.5),
        dice.chance(0.65),
        dice.chance(0.15),
        dice.chance(0.25),
        dice.oneOf(List.of("EditText", "Spinner", "Button")),
        dice.oneOf(List.of(Fields.values())),
        dice.between(1, 3));
  }

  /** Apps build settings, and now and then whole pages, as the rows of a list. */
  boolean isList(Blueprint.Slot slot) {
    return slot == Blueprint.Slot.PREFS
        ? stockSettings
        : slot != Blueprint.Slot.FORM && stockSettings && rowsHaveIcons && columns == 1;
  }

  /** The same design with other spacing, as after a new theme. */
  Style respaced(Dice dice) {
    return new Style(
        toolkit,
        height,
        bar + dice.between(-14, 21),
        line + dice.between(-16, 24),
        margin + dice.between(-12, 16),
        icon + dice.between(-18, 18),
        rowsHaveIcons,
        stockSettings,
        wholeRowToggles,
        valueFirst,
        textsTakeTaps != dice.chance(0.15),
        picker,
        fields,
        columns);
  }
}
