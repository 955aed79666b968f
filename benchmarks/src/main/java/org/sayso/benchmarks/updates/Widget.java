package org.sayso.benchmarks.updates;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** A node that can still be changed. Its key says which thing it shows, in every release. */
final class Widget {
  final List<Widget> children = new ArrayList<>();
  String className;
  Bounds bounds;
  String key = "";
  String id = "";
  String text = "";
  String description = "";
  String hint = "";
  int traits;

  /** A screen, and the key of each node. */
  record Drawn(Screen screen, List<String> keys) {
    String keyOf(Node node) {
      return keys.get(node.position());
    }
  }

  Widget(String className, int left, int top, int right, int bottom) {
    this.className = className.contains(".") ? className : "android.widget." + className;
    bounds = new Bounds(left, top, right, bottom);
  }

  /** A copy of a real node and all inside it. */
  static Widget of(Node node) {
    View view = node.view();
    var widget = new Widget(view.className(), 0, 0, 0, 0);
    widget.key("node " + node.position()).id(view.resourceId()).text(view.text());
    widget.bounds = view.bounds();
    widget.description = view.description();
    widget.hint = view.hint();
    widget.traits = view.traits();
    node.children().forEach(child -> widget.add(of(child)));
    return widget;
  }

  Widget key(String key) {
    this.key = key;
    return this;
  }

  Widget id(String id) {
    this.id = id;
    return this;
  }

  Widget text(String text) {
    this.text = text;
    return this;
  }

  Widget with(Trait trait) {
    traits |= trait.bit();
    return this;
  }

  /** Returns the child. */
  Widget add(Widget child) {
    children.add(child);
    return child;
  }

  Stream<Widget> subtree() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Widget::subtree));
  }

  void shift(int across, int down) {
    Bounds at = bounds;
    bounds =
        new Bounds(at.left() + across, at.top() + down, at.right() + across, at.bottom() + down);
    children.forEach(child -> child.shift(across, down));
  }

  Drawn draw(String packageName, long version) {
    var builder = new Screen.Builder(version);
    addChildren(builder, builder.addWindow(packageName, view(0)));
    return new Drawn(builder.build(), subtree().map(widget -> widget.key).toList());
  }

  private void addChildren(Screen.Builder builder, int position) {
    for (int index = 0; index < children.size(); index++) {
      Widget child = children.get(index);
      child.addChildren(builder, builder.addChild(position, child.view(index)));
    }
  }

  private View view(int index) {
    return new View(className, id, text, description, hint, bounds, index, traits);
  }
}
