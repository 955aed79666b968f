package org.sayso.engine.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Scrollables;
import org.sayso.engine.scene.UiElement;

/** One look at the app. Its pages and controls get keys that last, and that hold no text. */
final class Sight {
  private static final int KEY_DIGITS = 16;
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Scrolling one of these changes its value, or turns the page. */
  private static final Pattern DIAL =
      Pattern.compile("(?i)(picker|wheel|seekbar|slider|pager)\\d?$");

  private final Scene scene;
  private final ScreenPrint print;
  private final String layout;
  private final String page;
  private final Map<String, UiElement> controls = new LinkedHashMap<>();

  Sight(Scene scene) {
    this.scene = scene;
    print = new ScreenPrint(scene.screen());
    Set<String> fixedIds = new TreeSet<>();
    for (Node node : scene.screen().nodes()) {
      if (!scene.areaOf(node).isEmpty() && !scrolls(node)) {
        fixedIds.add(node.view().idName());
      }
    }
    layout = digest(print.floats(), fixedIds);
    page = digest(layout, print.title());
    for (UiElement control : scene.controls()) {
      if (control.node().packageName().equals(scene.screen().packageName())) {
        controls.putIfAbsent(keyOf(control.node()), control);
      }
    }
  }

  private static boolean scrolls(Node node) {
    Node parent = node.parent();
    return parent != null
        && (Furniture.rowOf(node) != null
            || parent.closest(
                    above ->
                        above.is(Trait.SCROLLABLE)
                            && above.view().className().endsWith("ScrollView"))
                != null);
  }

  static String digest(Object... parts) {
    return Bytes.sha256(Arrays.toString(parts).getBytes(UTF_8)).substring(0, KEY_DIGITS);
  }

  /** What a field holds is no part of its key. Nor are numbers, which are times and counts. */
  private String keyOf(Node control) {
    View view = control.view();
    String words =
        view.isEditable() ? view.hint() : DIGITS.matcher(control.title()).replaceAll("0");
    return digest(page, view.className(), view.idName(), words);
  }

  Scene scene() {
    return scene;
  }

  Screen screen() {
    return scene.screen();
  }

  ScreenPrint print() {
    return print;
  }

  /** The same however far the page is scrolled. */
  String page() {
    return page;
  }

  /** A round progress bar shows, or nothing to press yet. A long bar may be there for good. */
  boolean isLoading() {
    return controls.isEmpty()
        || scene.things().stream()
            .anyMatch(
                thing ->
                    thing.node().view().className().endsWith("ProgressBar")
                        && thing.area().width() < 2 * thing.area().height());
  }

  /** The controls in sight, by key, in reading order. */
  Map<String, UiElement> controls() {
    return controls;
  }

  /** Web pages and some dumps list the controls that are scrolled out of sight. Others don't. */
  Map<String, Node> controlsOutOfSight() {
    Map<String, Node> hidden = new TreeMap<>();
    scroller()
        .ifPresent(
            scroller -> {
              for (Node node : screen().nodes()) {
                if (node.is(Trait.CLICKABLE)
                    && scene.areaOf(node).isEmpty()
                    && node.isWithin(scroller)) {
                  hidden.put(keyOf(node), node);
                }
              }
            });
    return hidden;
  }

  /** Sideways is left out, as a swipe along a row often deletes it. */
  Optional<Node> scroller() {
    return screen().nodes().stream()
        .filter(
            node ->
                node.is(Trait.SCROLLABLE)
                    && !scene.areaOf(node).isEmpty()
                    && Scrollables.mayGo(node, Direction.DOWN))
        .filter(
            node ->
                Stream.of(node.view().className(), node.view().idName())
                    .noneMatch(DIAL.asPredicate()))
        .max(
            Comparator.<Node>comparingLong(node -> scene.areaOf(node).area())
                .thenComparingInt(Node::position));
  }

  /** What the rows of one list share, on this page and on others that are built like it. */
  String kindOf(Node row) {
    List<String> path = new ArrayList<>();
    for (Node above = row; above != null; above = above.parent()) {
      path.add(above.view().className() + above.view().idName());
    }
    return digest(layout, path);
  }

  /** The same for the pages of two rows of one kind. */
  String build() {
    return digest(
        layout,
        controls.values().stream()
            .map(UiElement::node)
            .filter(node -> node.row() == null && node.view().className().endsWith("Button"))
            .map(Node::title)
            .collect(Collectors.toCollection(TreeSet::new)));
  }
}
