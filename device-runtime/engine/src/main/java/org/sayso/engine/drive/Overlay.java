package org.sayso.engine.drive;

import java.util.List;
import org.sayso.core.screen.Bounds;

/** What is drawn over the screen. It never takes a tap, and is never read back as content. */
public record Overlay(Style style, List<Mark> marks) {
  public static final Overlay NONE = new Overlay(Style.TAGS, List.of());

  /** How marks are drawn. */
  public enum Style {
    /** A small tag at the top left of each area: a number or a name. */
    TAGS,
    /** Each area outlined, with its number in the middle. */
    GRID
  }

  /** A text and the area that it stands for. */
  public record Mark(String text, Bounds area) {}

  public Overlay {
    marks = List.copyOf(marks);
  }
}
