package org.sayso.benchmarks.updates;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.benchmarks.updates.Blueprint.Slot;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;

/**
 * Every screen of a release, and the taps between them.
 *
 * @param screens by a name that is the same in every release
 */
record DrawnApp(Map<String, Widget.Drawn> screens, List<ScreenStep> steps) {
  static DrawnApp of(Release release, Dice dice) {
    Map<String, Widget> windows = new LinkedHashMap<>();
    Map<String, String> opens = new HashMap<>();
    for (Release.Layout page : release.pages()) {
      var painter = new Painter(page, release.style());
      windows.put(page.key(), painter.page());
      for (Slot slot : List.of(Slot.MENU, Slot.DRAWER)) {
        if (!page.in(slot).isEmpty()) {
          String name = Painter.openerOf(page, slot);
          windows.put(name, slot == Slot.MENU ? painter.menu() : painter.drawer());
          opens.put(name, name);
        }
      }
      page.items().values().stream()
          .flatMap(List::stream)
          .forEach(item -> opens.put(item.key(), item.thing().labels().get(0)));
    }
    Map<String, Widget.Drawn> screens = new LinkedHashMap<>();
    windows.forEach(
        (name, window) -> {
          report(window, release, dice);
          screens.put(name, window.draw("org.example." + release.app().name(), release.version()));
        });
    List<ScreenStep> steps = new ArrayList<>();
    for (Widget.Drawn from : screens.values()) {
      for (Node node : from.screen().nodes()) {
        Widget.Drawn to = screens.get(opens.get(from.keyOf(node)));
        if (to != null && !to.equals(from) && from.screen().visibility().shows(node)) {
          steps.add(new ScreenStep(from.screen(), node, to.screen()));
        }
      }
    }
    return new DrawnApp(screens, steps);
  }

  /** Turns a tree of Android's views into what the release's toolkit and shrinker leave of it. */
  private static void report(Widget window, Release release, Dice dice) {
    Style.Toolkit toolkit = release.style().toolkit();
    for (Widget widget : window.subtree().toList()) {
      if (toolkit != Style.Toolkit.VIEWS || release.ids() == Release.Ids.DROPPED) {
        widget.id = "";
      } else if (!widget.id.isEmpty() && !widget.id.contains(":")) {
        boolean obfuscated = release.ids() == Release.Ids.OBFUSCATED;
        widget.id = "app:id/" + (obfuscated ? "a" + dice.between(10, 99) : widget.id);
      }
      boolean isControl = (widget.traits & Trait.CLICKABLE.bit()) != 0;
      if (toolkit != Style.Toolkit.VIEWS && isControl && !widget.className.endsWith("EditText")) {
        rewrite(widget, toolkit);
      }
    }
  }

  private static void rewrite(Widget control, Style.Toolkit toolkit) {
    control.className = "android.view.View";
    if (toolkit == Style.Toolkit.FLUTTER) {
      control.description =
          Stream.concat(Stream.of(control), control.children.stream().filter(DrawnApp::isPart))
              .map(part -> part.text + (part == control ? part.description : ""))
              .filter(words -> !words.isEmpty())
              .collect(joining("\n"));
      control.children.stream().filter(DrawnApp::isPart).forEach(it -> control.traits |= it.traits);
      control.children.removeIf(DrawnApp::isPart);
    } else if (!control.text.isEmpty()) {
      Bounds at = control.bounds;
      control.add(new Widget("TextView", at.left(), at.top(), at.right(), at.bottom())).text =
          control.text;
    }
    control.text = "";
  }

  private static boolean isPart(Widget widget) {
    return (widget.traits & Trait.CLICKABLE.bit()) == 0;
  }
}
