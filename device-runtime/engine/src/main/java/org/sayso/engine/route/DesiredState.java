package org.sayso.engine.route;

/** What the user wants of a switch or box. */
public enum DesiredState {
  ON,
  OFF,
  /** Whatever it is not now. */
  FLIP,
  /** The words don't say, so the user is asked once the switch shows which way it could go. */
  UNSAID
}
