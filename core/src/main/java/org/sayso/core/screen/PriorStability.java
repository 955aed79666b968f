package org.sayso.core.screen;

/** How likely an element is to last, judged from one sighting. */
public final class PriorStability {
  private static final int SHALLOW_PATH = 5;

  private PriorStability() {}

  /** From 0 to 1. Summed in tenths, so that 0.7 is exactly 0.7. */
  public static double of(Node node) {
    View view = node.view();
    int tenths =
        (view.resourceId().isEmpty() ? 0 : 4)
            + (view.description().isEmpty() ? 0 : 2)
            + (view.text().isEmpty() ? 0 : 2)
            + (node.depth() < SHALLOW_PATH ? 1 : 0)
            + (view.is(Trait.CLICKABLE) || view.isEditable() ? 1 : 0);
    return tenths / 10.0;
  }
}
