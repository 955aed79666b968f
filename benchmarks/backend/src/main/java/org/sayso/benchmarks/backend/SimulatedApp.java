package org.sayso.benchmarks.backend;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.share.Redactor;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

/**
 * An app as its users see it, made from saved screens: each with content of their own, in any
 * version.
 */
final class SimulatedApp {
  /** One in this many labels is the user's own, which the app doesn't ship: a note's title. */
  private static final int LABELS_TO_A_PERSONAL_ONE = 8;

  /** Widths of displays, in percent of the saved one. */
  private static final List<Integer> DISPLAYS = List.of(100, 100, 67, 113, 133);

  /** The most rows by which a list of the user's things is shorter than the saved one. */
  private static final int MOST_ROWS_FEWER = 3;

  private static final String CONSONANTS = "bdfgklmnprstvz";
  private static final String VOWELS = "aeiou";

  /**
   * @param withheld the positions of the texts that the redactor withholds
   * @param headline a label of the app's own that each version rewords, or empty
   */
  private record Page(Screen screen, Set<Integer> withheld, String headline) {}

  private final String name;

  /** The most visited first. */
  private final List<Page> pages = new ArrayList<>();

  private final ShippedText unchanging;

  SimulatedApp(String name, List<Screen> screens) {
    this.name = name;
    unchanging =
        ShippedText.of(
            screens.stream()
                .flatMap(screen -> Scrapes.encode(screen).getNodesList().stream())
                .flatMap(node -> Sightings.texts(node).stream())
                .filter(text -> !isPersonal(text))
                .toList());
    screens.forEach(
        screen -> pages.add(page(screen, Redactor.redact(screen, unchanging).getOutline())));
  }

  private static Page page(Screen screen, Scrape outline) {
    Set<Integer> withheld = new HashSet<>();
    String headline = "";
    for (Node node : screen.nodes()) {
      String standIn = outline.getNodes(node.position()).getText();
      if (standIn.equals(Digests.WITHHELD)) {
        withheld.add(node.position());
      } else if (headline.isEmpty()) {
        headline = node.view().text();
      }
    }
    return new Page(screen, withheld, headline);
  }

  String name() {
    return name;
  }

  int pages() {
    return pages.size();
  }

  /** The pages on which an update rewords something. */
  List<Integer> rewordedPages() {
    return IntStream.range(0, pages.size())
        .filter(page -> !pages.get(page).headline.isEmpty())
        .boxed()
        .toList();
  }

  /** What a user's device shares, with some rows missing from their lists. */
  Sighting visit(int page, long version, int user, Random random) {
    return share(pages.get(page), version, user, random.nextInt(MOST_ROWS_FEWER + 1));
  }

  Sighting visitWithAllRows(int page, long version, int user) {
    return share(pages.get(page), version, user, 0);
  }

  /** What a publisher sees. */
  Screen crawl(int page, long version) {
    return show(pages.get(page), version, 0, 0);
  }

  private Sighting share(Page page, long version, int user, int rowsFewer) {
    ShippedText shipped = unchanging.plus(ShippedText.of(List.of(headlineIn(version, page))));
    return Redactor.redact(show(page, version, user, rowsFewer), shipped);
  }

  private Screen show(Page page, long version, int user, int rowsFewer) {
    Set<Node> missing = lastRows(page, rowsFewer);
    var screen = new Screen.Builder(version);
    Map<Node, Integer> places = new HashMap<>();
    for (Node node : page.screen.nodes()) {
      Node parent = node.parent();
      View view = view(page, node, version, user);
      if (parent == null) {
        places.put(node, screen.addWindow(name, view));
      } else if (places.containsKey(parent) && !missing.contains(node)) {
        places.put(node, screen.addChild(places.get(parent), view));
      }
    }
    return screen.build();
  }

  private static Set<Node> lastRows(Page page, int count) {
    Set<Node> rows = new HashSet<>();
    for (int position : page.withheld) {
      Node row = page.screen.nodes().get(position).row();
      if (row != null) {
        List<Node> all = requireNonNull(row.parent()).children();
        rows.addAll(all.subList(Math.max(1, all.size() - count), all.size()));
      }
    }
    return rows;
  }

  private static View view(Page page, Node node, long version, int user) {
    View saved = node.view();
    String text = saved.text();
    if (!text.isEmpty() && text.equals(page.headline)) {
      text = headlineIn(version, page);
    } else if (page.withheld.contains(node.position())) {
      text += " (" + madeUpWord(user) + ")";
    }
    int percent = DISPLAYS.get(user % DISPLAYS.size());
    Bounds bounds = saved.bounds();
    return new View(
        saved.className(),
        saved.resourceId(),
        text,
        saved.description(),
        saved.hint(),
        new Bounds(
            bounds.left() * percent / 100, bounds.top() * percent / 100,
            bounds.right() * percent / 100, bounds.bottom() * percent / 100),
        saved.index(),
        saved.traits());
  }

  private static String headlineIn(long version, Page page) {
    return page.headline + " " + madeUpWord(version);
  }

  private static boolean isPersonal(String text) {
    return !text.isEmpty() && text.hashCode() % LABELS_TO_A_PERSONAL_ONE == 0;
  }

  /** Another for each number, and without digits, which the redactor would take for a code. */
  private static String madeUpWord(long number) {
    var word = new StringBuilder();
    int syllables = CONSONANTS.length() * VOWELS.length();
    for (long left = number + syllables; left > 0; left /= syllables) {
      int syllable = (int) (left % syllables);
      word.append(CONSONANTS.charAt(syllable / VOWELS.length()));
      word.append(VOWELS.charAt(syllable % VOWELS.length()));
    }
    return word.toString();
  }
}
