package org.sayso.engine.snapshot;

/**
 * Where an update put an element that it took off its screen. Both are empty if the fleet's graph
 * doesn't have the control.
 *
 * @param control its key, as routes know it
 */
public record Move(String control, String label) {}
