package org.sayso.benchmarks.descriptions;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;

/**
 * Something on a made-up screen, as a person sees it. {@link Toolkit} says what the app reports.
 */
final class Widget {
  enum Form {
    ICON,
    IMAGE,
    TEXT,
    BUTTON,
    FIELD,
    CHECKBOX,
    SWITCH,
    RADIO,
    SLIDER,
    /** A row, card or tab that holds other widgets. */
    GROUP,
    /** A divider, badge or ripple. */
    DECORATION,
    /** A picture behind the others. */
    BACKDROP
  }

  final Form form;
  final Bounds bounds;
  final @Nullable Widget parent;
  final List<Widget> children = new ArrayList<>();

  /** The words on it. */
  String text = "";

  /** Other things to call it: what its picture shows, or its label in other words. */
  List<String> names = List.of();

  Vocabulary.@Nullable Icon icon;

  /** The text that goes with it. */
  @Nullable Widget caption;

  /** What a programmer would call it, whatever it shows, such as "thumbnail". */
  String job = "";

  /** The like widgets among which it is counted, in reading order. */
  List<Widget> series = List.of();

  boolean tappable;
  boolean tab;

  Widget(Form form, Bounds bounds, @Nullable Widget parent) {
    this.form = form;
    this.bounds = bounds;
    this.parent = parent;
    if (parent != null) {
      parent.children.add(this);
    }
  }

  /** Takes a label of the {@link Vocabulary}. */
  Widget saying(String label) {
    List<String> ways = List.of(label.split("="));
    text = ways.get(0);
    names = ways.subList(1, ways.size());
    return this;
  }

  Widget tappable() {
    tappable = true;
    return this;
  }

  Widget as(String job) {
    this.job = job;
    return this;
  }

  Widget captioned(Widget text) {
    caption = text;
    return this;
  }

  /** Itself, or the group that takes its taps. */
  Widget target() {
    return tappable || parent == null ? this : parent.target();
  }

  boolean isSpokenOf() {
    return form != Form.DECORATION && form != Form.BACKDROP;
  }

  boolean isPicture() {
    return form == Form.ICON || form == Form.IMAGE;
  }
}
