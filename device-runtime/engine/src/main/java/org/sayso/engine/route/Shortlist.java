package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.rank.Features;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;

/** The goals that a command might mean: the few with most of its words, each by its best path. */
public final class Shortlist {
  /** Enough that the goal meant is nearly always among them. */
  private static final int LENGTH = 24;

  /**
   * What makes two candidates one goal. "Large" under Font size is not "Large" under Icon size, nor
   * is a button on Ann's page that on Bob's.
   */
  private record Identity(Control.Kind kind, String name, String setting, List<String> rows) {}

  /**
   * @param words the weight of the words that matter and are on the control or its path
   * @param recall a rough measure, only for making the list
   */
  private record Candidate(GraphPath path, Control control, double words, double recall) {}

  /** What holds for a control however its place is reached. */
  private record Evidence(Control control, LabelMatch name, long words, double recall) {}

  private final IdentityHashMap<Outline, List<Evidence>> evidence = new IdentityHashMap<>();
  final RouteQuery query;
  final AppMap map;
  private final List<Goal> goals;

  Shortlist(
      RouteQuery query,
      AppMap map,
      LabelCache labels,
      Outline here,
      List<LabelMatch> captions,
      Predicate<Control> excluded) {
    this.query = query;
    this.map = map;
    List<GraphPath> paths = PathSearch.toOffer(here, map, this::naming);
    paths.sort(Comparator.comparingDouble(GraphPath::cost));
    Map<Identity, Candidate> best = new LinkedHashMap<>();
    for (GraphPath path : paths) {
      addCandidates(path, best, excluded);
    }
    goals =
        best.values().stream()
            .sorted(Comparator.comparingDouble(candidate -> -candidate.recall))
            .limit(LENGTH)
            .map(
                candidate ->
                    new Goal(candidate.path, candidate.control, query, map, labels, captions))
            .collect(toList());
  }

  private long naming(Control control) {
    LabelMatch match = query.match(control);
    boolean isNamed =
        match.saidShare() >= LabelMatch.HALF
            && !match.lacksANumber()
            && (match.isWhole() || (match.saying() & query.mattering()) != 0);
    return isNamed ? match.saying() : 0;
  }

  /** Cheaper paths come first, so a longer one replaces them only if it has more of the words. */
  private void addCandidates(
      GraphPath path, Map<Identity, Candidate> best, Predicate<Control> excluded) {
    List<String> rows = new ArrayList<>();
    long onRows = 0;
    for (AppMap.Edge tap : path.taps()) {
      if (map.isContent(tap.control())) {
        rows.add(tap.control().key());
        onRows |= naming(tap.control());
      }
    }
    Control by = path.opener();
    Outline place = path.outline();
    LabelMatch opener = by == null ? query.match(place.title()) : query.match(by);
    String setting = place.floats() && by != null ? by.key() + by.heading() : place.title();
    long onTheWay =
        path.named() | opener.saying() | (by == null ? 0 : query.match(by.heading()).saying());
    for (Evidence own : evidence.computeIfAbsent(place, this::evidenceOn)) {
      Control control = own.control;
      LabelMatch name = own.name;
      if (excluded.test(control)
          || name.label().isEmpty()
          || (path.guessed() && (!map.isContent(control) || naming(control) == 0))) {
        continue;
      }
      // The "AM" of a time picker is not what "the 7 am alarm" names.
      if (name.saying() != 0 && Masks.isWithin(name.saying(), onRows)) {
        continue;
      }
      long said = own.words | onTheWay;
      double recall =
          query.share(said | name.implying() | opener.implying())
              + own.recall
              + (control.isChoice() ? opener.nearness() : 0);
      best.merge(
          new Identity(
              control.kind(),
              control.label().isEmpty() ? control.key() : control.label(),
              control.isChoice() ? setting + control.heading() : "",
              rows),
          new Candidate(path, control, query.weight(said & query.mattering()), recall),
          (cheaper, later) -> later.words > cheaper.words ? later : cheaper);
    }
  }

  private List<Evidence> evidenceOn(Outline place) {
    List<Evidence> found = new ArrayList<>();
    for (Control control : place.controls()) {
      LabelMatch name = query.match(control);
      long words =
          name.saying()
              | query.match(control.detail()).saying()
              | query.match(control.heading()).saying();
      found.add(
          new Evidence(
              control, name, words, name.share(name.said() | name.implied()) + name.nearness()));
    }
    return found;
  }

  public List<Goal> goals() {
    return goals;
  }

  /** Those of each goal, and last those of "none of them". */
  public List<Features> features() {
    var describer = new GoalFeatures(query, goals);
    return Stream.concat(goals.stream().map(describer::of), Stream.of(describer.ofNone()))
        .collect(toList());
  }
}
