package org.sayso.engine.drive;

/** Where a control leads, for a display that can tell without pressing it. */
public enum Destination {
  UNKNOWN,
  /** A tab's panel, or a menu or section that unfolds. The control does nothing else. */
  PANEL,
  /** Some other menu or dialog, or a link in the app's own navigation. */
  SECTION,
  /** Any other link within the app. */
  PAGE,
  /** Another app or site, or a download. */
  OUTSIDE,
  /** Nowhere: it sends a form or picks an option, whatever its label says. */
  CHANGE
}
