package org.sayso.core.match;

import java.util.Locale;

/**
 * How far words and ids alone tie two elements together. Place says little where they settle the
 * matter and much where they are silent, so each kinship has its own weights for it.
 */
enum Kinship {
  SAME_LABEL,
  SAME_ID,
  /** A label or an id that is a variant of the other's. */
  AKIN,
  /** One has a twin on its screen, and only its row tells which it is. */
  TWIN,
  /** Icons, fields and values. */
  BARE,
  UNLIKE;

  private final String prefix = name().toLowerCase(Locale.ROOT) + ".";

  static Kinship of(Element old, Element now) {
    if (old.sharesUniqueIdWith(now)) {
      return old.sharesNameWith(now) ? SAME_LABEL : SAME_ID;
    }
    if (old.screen.hasTwin(old) || now.screen.hasTwin(now)) {
      return TWIN;
    }
    if (old.sharesNameWith(now)) {
      return SAME_LABEL;
    }
    boolean named = old.isNamed() && now.isNamed();
    if ((named && old.names.get(0).isAkinTo(now.names.get(0)))
        || isSpelled(old, now)
        || isSpelled(now, old)) {
      return AKIN;
    }
    return named && !(old.showsValue() && now.showsValue()) ? UNLIKE : BARE;
  }

  private static boolean isSpelled(Element element, Element byIdOf) {
    return !byIdOf.uniqueIds.isEmpty()
        && (byIdOf.idLabel.spells(element.idLabel)
            || element.names.stream().anyMatch(byIdOf.idLabel::spells));
  }

  /** The name of a feature for pairs of this kinship. */
  String feature(String name) {
    return prefix + name;
  }
}
