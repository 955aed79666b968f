package org.sayso.engine.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.secret.Secrets;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * One screen of a crawl, with keys for its page and controls. The keys hold no text. They are
 * stored with an unfinished crawl, so the way that they are made must not change.
 */
final class CrawlScreen {
  private static final int KEY_DIGITS = 16;

  /** Scrolling one of these changes its value, or turns the page. */
  private static final Pattern DIAL =
      Pattern.compile("(?i)(picker|wheel|seekbar|slider|pager)\\d?$");

  private final Scene scene;
  private final Secrets secrets;
  private final String layout;
  private final String page;
  private final Map<String, UiElement> controls = new LinkedHashMap<>();

  CrawlScreen(Scene scene) {
    this.scene = scene;
    secrets = Secrets.on(scene.screen());

    Set<String> fixedIds = new TreeSet<>();
    for (Node node : scene.screen().nodes()) {
      if (!scene.areaOf(node).isEmpty() && !isLeftOutOfKeys(node)) {
        fixedIds.add(node.view().idName());
      }
    }
    layout = digest(scene.screen().page().floats(), fixedIds);
    page = digest(layout, scene.screen().identity().title());
    for (UiElement control : scene.controls()) {
      if (control.node().packageName().equals(scene.screen().packageName())) {
        controls.putIfAbsent(keyOf(control.node()), control);
      }
    }
  }

  /** The rows of lists and the content of long pages, which differ from visit to visit. */
  private static boolean isLeftOutOfKeys(Node node) {
    Node parent = node.parent();
    return parent != null
        && (LayoutRoles.rowOf(node) != null
            || parent.closest(
                    above -> above.is(Trait.SCROLLABLE) && above.role() == Role.SCROLL_VIEW)
                != null);
  }

  static String digest(Object... parts) {
    return Bytes.sha256(Arrays.toString(parts).getBytes(UTF_8), KEY_DIGITS);
  }

  /** What a field holds is no part of its key. Nor are secrets, or numbers, which pass. */
  private String keyOf(Node control) {
    View view = control.view();
    String words = view.isEditable() ? view.hint() : ScreenIdentity.maskNumbers(control.title());
    return digest(page, view.className(), view.idName(), secrets.mask(words));
  }

  Scene scene() {
    return scene;
  }

  Screen screen() {
    return scene.screen();
  }

  /** The same however far the page is scrolled. */
  String page() {
    return page;
  }

  /** A round progress bar shows, or nothing to press yet. A long bar may be there for good. */
  boolean isLoading() {
    return controls.isEmpty()
        || scene.elements().stream()
            .anyMatch(
                element ->
                    element.node().role() == Role.PROGRESS_BAR
                        && element.area().width() < 2 * element.area().height());
  }

  /** The controls in sight, by key, in reading order. */
  Map<String, UiElement> controls() {
    return controls;
  }

  /** Web pages and some dumps list the controls that are scrolled out of sight. Others don't. */
  Map<String, Node> controlsOutOfSight() {
    Map<String, Node> hidden = new TreeMap<>();
    scrollable()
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
  Optional<Node> scrollable() {
    return scene
        .scrollables(Direction.DOWN)
        .filter(
            node ->
                Stream.of(node.view().className(), node.view().idName())
                    .noneMatch(DIAL.asPredicate()))
        .findFirst();
  }

  /** What the rows of one list share, on this page and on others that are built like it. */
  String kindOf(Node row) {
    List<String> path = new ArrayList<>();
    for (Node above = row; above != null; above = above.parent()) {
      path.add(above.view().className() + above.view().idName());
    }
    return digest(layout, path);
  }

  /** Equal for pages that are built alike, such as the pages of two contacts. */
  String structureKey() {
    return digest(
        layout,
        controls.values().stream()
            .map(UiElement::node)
            .filter(node -> node.row() == null && node.view().className().endsWith("Button"))
            .map(Node::title)
            .collect(Collectors.toCollection(TreeSet::new)));
  }
}
