package org.sayso.engine.act;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.teach.RecordedStep;

/** The rows of a list that a spoken name fits: "Maria" fits "Maria Lopez", and "Mari" doesn't. */
final class MatchingRows {
  /**
   * What a row says, and what its neighbours do. Pages overlap, and only this tells a row that is
   * seen again from another of the same name.
   */
  private record Spot(String above, String own, String below) {
    static Spot of(Node control) {
      Node row = control.row();
      Node list = row == null ? null : row.parent();
      if (list == null) {
        return new Spot("", control.label(), "");
      }
      List<Node> rows = list.children();
      int at = rows.indexOf(row);
      return new Spot(labelAt(rows, at - 1), labelAt(rows, at), labelAt(rows, at + 1));
    }

    private static String labelAt(List<Node> rows, int at) {
      return at >= 0 && at < rows.size() ? rows.get(at).label() : "";
    }

    boolean mayBe(Spot other) {
      return agree(above, other.above) && agree(own, other.own) && agree(below, other.below);
    }

    /** At the edge of a page, a row has lost some of its lines or all of them. */
    private static boolean agree(String label, String other) {
      return label.contains(other) || other.contains(label);
    }
  }

  private final List<String> said;
  private final SequenceStep step;
  private final Language language;
  private final Set<String> exact = new LinkedHashSet<>();
  private final Set<String> partial = new LinkedHashSet<>();
  private final Map<String, Set<Spot>> spots = new HashMap<>();

  MatchingRows(Words name, SequenceStep step, Language language) {
    this.step = step;
    this.language = language;
    said = read(name);
  }

  private List<String> read(Words words) {
    return language.numbers().toDigits(words.folded());
  }

  /** Adds what the scene shows to the rows seen so far. */
  void note(Scene scene) {
    for (UiElement row : rows(scene)) {
      String title = row.node().title();
      List<String> words = read(Words.of(title));
      if (words.containsAll(said)) {
        (words.equals(said) ? exact : partial).add(title);
        spots.computeIfAbsent(title, unused -> new HashSet<>()).add(Spot.of(row.node()));
      }
    }
  }

  boolean hasAnExactOne() {
    return !exact.isEmpty();
  }

  /** Whether two different rows have had one of the {@link #titles}. */
  boolean hasNamesakes() {
    return titles().stream()
        .map(title -> spots.getOrDefault(title, Set.of()))
        .anyMatch(seen -> seen.stream().anyMatch(one -> !seen.stream().allMatch(one::mayBe)));
  }

  /** Those that are the very name, else those that hold all its words. */
  Set<String> titles() {
    return exact.isEmpty() ? partial : exact;
  }

  List<UiElement> on(Scene scene) {
    return rows(scene).stream()
        .filter(row -> titles().contains(row.node().title()))
        .collect(toList());
  }

  /** Rows if a row was picked in teaching, and options if an option was. */
  private List<UiElement> rows(Scene scene) {
    Optional<Boolean> options =
        step.taughtOn().map(taughtOn -> taughtOn.node().toggle().isPresent());
    return scene.controls().stream()
        .filter(control -> RecordedStep.isPickable(control.node()))
        .filter(
            control ->
                options.map(wanted -> wanted == control.node().toggle().isPresent()).orElse(true))
        .collect(toList());
  }
}
