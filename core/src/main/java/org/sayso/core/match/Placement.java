package org.sayso.core.match;

import java.util.List;
import org.sayso.core.rank.Features;

/** The features that compare how two elements look, and where each is on its screen. */
final class Placement {
  /** At this distance, in widths of the display, nearness is halved: about a finger's width. */
  private static final double NEAR = 0.08;

  /** Closer than this, two places differ only by rounding or a margin. */
  private static final double SAME = 0.015;

  private Placement() {}

  static void add(Element old, Element now, Features features) {
    Kinship kinship = Kinship.of(old, now);
    double distance = old.place.distanceTo(now.place);
    double size = old.place.likenessInSize(now.place);
    features
        .put(kinship.feature("pair"), true)
        .put(kinship.feature("same_kind"), old.kind == now.kind)
        .put(
            kinship.feature("same_class"),
            old.node.view().className().equals(now.node.view().className()))
        .put(kinship.feature("size"), size)
        .put(kinship.feature("near"), nearness(distance))
        .put(kinship.feature("unmoved"), distance < SAME && !old.isInList() ? size : 0)
        .put(kinship.feature("same_column"), old.place.across(now.place) < SAME)
        .put(kinship.feature("into_or_out_of_list"), old.isInList() != now.isInList())
        .put(kinship.feature("only_one_takes_taps"), old.isControl() != now.isControl())
        .put("caption_and_control", isCaptionFor(old, now) || isCaptionFor(now, old));
  }

  /** The words before a bare field or switch. If they move into it, it is still the field. */
  private static boolean isCaptionFor(Element text, Element control) {
    List<Element> all = text.screen.all;
    return text.kind == Element.Kind.TEXT
        && control.isControl()
        && text.index + 1 < all.size()
        && all.get(text.index + 1).kind == control.kind
        && (control.kind == Element.Kind.FIELD || !all.get(text.index + 1).isNamed());
  }

  /** From 1, for no distance, towards 0. */
  static double nearness(double distance) {
    return 1 / (1 + distance * distance / (NEAR * NEAR));
  }
}
