package org.sayso.engine.route;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Outline;
import org.sayso.engine.route.RouteQuery.LabelMatch;
import org.sayso.engine.route.RouteVocabulary.Word;

/**
 * Scores each control at the end of each path as the goal of a query. The score is linear: the
 * weight of the words that the goal and its path account for, with the bonuses and penalties below.
 */
final class GoalRanker {
  /** A word on the way counts for a little less than one on the target, and a hint for half. */
  private static final double PATH_WORD_WEIGHT = 0.9;

  private static final double HINT_WEIGHT = 0.5;

  /** For each word of the target's label that wasn't said, up to a few. */
  private static final double UNSAID_PENALTY = 0.2;

  private static final double MAX_UNSAID = 3;

  private static final double STEP_PENALTY = 0.04;

  /** For each step more than the shortest way to the target takes. Padding is worth no detour. */
  private static final double DETOUR_PENALTY = 0.3;

  /** "Theme to white" asks for the option "White", and not for a row with all those words. */
  private static final double WHOLE_OPTION_BONUS = 0.35;

  /** Content that was on another screen once may be gone. */
  private static final double UNSEEN_CONTENT_PENALTY = 0.3;

  /** Of a row and the switch in it, "turn off" means the switch. */
  private static final double SWITCH_BONUS = 0.4;

  /** The first word of a command says what to do, so a target that ignores it is less likely. */
  private static final double UNMATCHED_VERB_PENALTY = 0.4;

  private static final double MIN_SHARE = 0.25;

  /** An option beside the target is picked too if this much of it was said. */
  private static final double MIN_SHARE_OF_EXTRA_OPTION = 0.75;

  /**
   * @param desiredState nothing if the words don't ask for the change that a tap would make
   * @param share the part of the target's label that was said
   * @param coverage the part of the query that the target, the path and their hints account for
   * @param accounted those words, as a mask
   */
  record Goal(
      GraphPath path,
      List<Control> targets,
      Optional<DesiredState> desiredState,
      double score,
      double share,
      double coverage,
      long accounted) {
    Control last() {
      return targets.get(targets.size() - 1);
    }
  }

  /** A control that matches the query, however its screen is reached. */
  private record Candidate(
      Control control, LabelMatch match, long words, boolean moves, long hints) {}

  private final RouteQuery query;
  private final LabelCache labels;
  private final IdentityHashMap<List<Word>, LabelMatch> matches = new IdentityHashMap<>();

  private final AppMap map;
  private final long captioned;

  /** {@code captions} are texts on the current screen. */
  GoalRanker(RouteQuery query, LabelCache labels, AppMap map, List<String> captions) {
    this.map = map;
    this.query = query;
    this.labels = labels;
    captioned =
        captions.stream()
            .mapToLong(caption -> query.match(labels.readOnce(caption)).words())
            .reduce(0, (a, b) -> a | b);
  }

  LabelMatch match(Control control) {
    return match(map.showsAValue(control) ? labels.ofId(control.idName()) : labels.nameOf(control));
  }

  private LabelMatch match(List<Word> words) {
    return matches.computeIfAbsent(words, query::match);
  }

  /** Best first. */
  List<Goal> rank(List<GraphPath> paths) {
    List<Goal> goals = new ArrayList<>();
    Map<String, Double> shortest = new HashMap<>();
    IdentityHashMap<Outline, List<Candidate>> candidates = new IdentityHashMap<>();
    for (GraphPath path :
        paths.stream().sorted(Comparator.comparingDouble(GraphPath::cost)).collect(toList())) {
      // The way to Ann's page is no detour to the same button on Bob's.
      String contentKeys = contentOn(path).map(Control::key).collect(joining("/"));
      long context = hints(path) | captioned;
      for (Candidate candidate : candidates.computeIfAbsent(path.outline(), this::candidatesOn)) {
        Control control = candidate.control;
        if ((candidate.words & ~path.named()) != 0) {
          double detour =
              path.cost()
                  - shortest.computeIfAbsent(
                      contentKeys + control.key() + control.kind() + control.label(),
                      unused -> path.cost());
          score(path, candidate, context, detour).ifPresent(goals::add);
        }
      }
    }
    goals.sort(Comparator.comparingDouble(goal -> -goal.score));
    return goals;
  }

  private List<Candidate> candidatesOn(Outline place) {
    List<Candidate> candidates = new ArrayList<>();
    for (Control control : place.controls()) {
      LabelMatch match = match(control);
      if (match.share() >= MIN_SHARE) {
        long words =
            match.words() & (control.kind() == Control.Kind.SWITCH ? -1 : ~query.oldValue());
        candidates.add(
            new Candidate(
                control, match, words, Effect.of(control, place) == Effect.MOVES, hints(control)));
      }
    }
    return candidates;
  }

  private Stream<Control> contentOn(GraphPath path) {
    return path.legs().stream()
        .map(Route.Leg::control)
        .filter(Objects::nonNull)
        .filter(map::isContent);
  }

  /** Whether it may be the wrong way round, or for the wrong person, however well it scores. */
  boolean isDoubtful(Goal goal) {
    boolean mayNameAnother =
        goal.coverage < 1
            && Effect.of(goal.last(), goal.path.outline()) != Effect.MOVES
            && passesAPageOfContent(goal.path);
    return mayNameAnother
        || isReversed(goal.last())
        || Stream.concat(
                contentOn(goal.path),
                Stream.of(goal.last()).filter(last -> !last.isChoice() && map.isContent(last)))
            .anyMatch(row -> query.onlyResembles(labels.nameOf(row)));
  }

  private boolean passesAPageOfContent(@Nullable GraphPath path) {
    return path != null
        && (map.isPageOfContent(path.outline()) || passesAPageOfContent(path.previous()));
  }

  private boolean isReversed(Control control) {
    return control.kind() == Control.Kind.SWITCH
        && query.leavesOutTheNegationOf(labels.nameOf(control));
  }

  private Optional<DesiredState> desiredState(Control control, long named, boolean moves) {
    if (query.polarity().isQuestion() && !moves) {
      return Optional.empty();
    }
    boolean isOldValue = control.kind() == Control.Kind.SWITCH && (query.oldValue() & named) != 0;
    return control.isChoice()
        ? query
            .polarity()
            .desiredState(named, labels.nameOf(control), isOldValue, isReversed(control))
        : Optional.of(DesiredState.ON);
  }

  private Optional<Goal> score(GraphPath path, Candidate candidate, long context, double detour) {
    Control control = candidate.control;
    LabelMatch match = candidate.match;
    List<Control> targets = new ArrayList<>();
    long direct = candidate.words;
    for (Control other :
        mayPickSeveral(control, path.outline()) ? path.outline().controls() : List.of(control)) {
      LabelMatch also = match(other);
      if (other.equals(control)
          || (other.kind() == Control.Kind.OPTION
              && also.share() >= MIN_SHARE_OF_EXTRA_OPTION
              && (also.words() & (direct | query.oldValue())) == 0)) {
        targets.add(other);
        direct |= other.equals(control) ? 0 : also.words();
      }
    }
    long named = direct | path.named();
    Polarity polarity = query.polarity();
    boolean moves = candidate.moves;
    // "Don't delete it" must not find Delete. Only a switch can be told not to.
    if ((polarity.refuses(named) && control.kind() != Control.Kind.SWITCH)
        || (!control.isChoice()
            && !moves
            && polarity.negations(named, labels.nameOf(control)) > 0)) {
      return Optional.empty();
    }
    long switching = control.isChoice() ? polarity.switching() & ~named : 0;
    long hinted = (context | candidate.hints) & ~named & ~switching;
    long accounted = named | hinted | switching;
    if (query.coverage(accounted) < 1 && !query.opensAsACommand(named | switching)) {
      return Optional.empty();
    }
    double score =
        query.weight(direct)
            + PATH_WORD_WEIGHT * query.weight(named & ~direct)
            + HINT_WEIGHT * query.weight(hinted)
            + (switching != 0 ? SWITCH_BONUS : 0)
            - UNMATCHED_VERB_PENALTY * query.weight(1 & ~(named | switching))
            - UNSAID_PENALTY * Math.min(MAX_UNSAID, match.unsaid())
            - STEP_PENALTY * path.cost()
            - DETOUR_PENALTY * Math.min(detour, path.length())
            + (control.kind() == Control.Kind.OPTION && match.unsaid() == 0
                ? WHOLE_OPTION_BONUS
                : 0)
            - (path.length() > 0 && map.isContent(control) ? UNSEEN_CONTENT_PENALTY : 0);
    return Optional.of(
        new Goal(
            path,
            targets,
            desiredState(control, named, moves),
            score,
            match.share(),
            query.coverage(accounted),
            accounted));
  }

  /** Only in a dialog that waits for its OK. */
  private static boolean mayPickSeveral(Control control, Outline place) {
    return control.kind() == Control.Kind.OPTION
        && place.controls().stream().anyMatch(Control::commits);
  }

  /** The query's words in the titles, summaries, headings and ids along a path. */
  private long hints(@Nullable GraphPath path) {
    if (path == null) {
      return 0;
    }
    Control by = path.by();
    long here = match(labels.of(path.outline().title())).words();
    return by == null ? here : here | match(by).words() | hints(by) | hints(path.previous());
  }

  private long hints(Control control) {
    return match(labels.of(control.detail())).words()
        | match(labels.of(control.heading())).words()
        | match(labels.ofId(control.idName())).words();
  }
}
