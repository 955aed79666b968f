package org.sayso.engine.overlay;

import org.sayso.core.screen.Bounds;

/** Nine numbered squares over an area, for reaching what the tree doesn't show. */
public record Grid(Bounds area) {
  public static final int SQUARES = 9;
  private static final int SIDE = 3;

  /** Numbered from 1, in reading order. */
  public Bounds square(int number) {
    int column = (number - 1) % SIDE;
    int row = (number - 1) / SIDE;
    return new Bounds(
        area.left() + area.width() * column / SIDE,
        area.top() + area.height() * row / SIDE,
        area.left() + area.width() * (column + 1) / SIDE,
        area.top() + area.height() * (row + 1) / SIDE);
  }

  /** Stays as it is once its squares would be under a pixel. */
  Grid zoom(int number) {
    Bounds square = square(number);
    return Math.min(square.width(), square.height()) < SIDE ? this : new Grid(square);
  }
}
