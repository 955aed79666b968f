package org.sayso.engine.drive;

/** For scrolling, where the unseen content lies. For a swipe, where the finger goes. */
public enum Direction {
  UP,
  DOWN,
  LEFT,
  RIGHT;

  public boolean isVertical() {
    return this == UP || this == DOWN;
  }
}
