package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.safety.ControlWords;

/**
 * A control at the end of a path, with all that ties it to a command. Masks are of the command's
 * words.
 */
public final class Goal {
  /** What a control is to someone who names it. */
  enum Kind {
    SWITCH,
    OPTION,
    /** Known to open options. */
    CHOOSER,
    /** A tab, or known to open a page or menu. */
    PAGE,
    /** A person, file or message. */
    ROW,
    /** OK, Save, Cancel. */
    ANSWER,
    BUTTON
  }

  /** From this cosine on, two words nearly always speak of the same thing. */
  private static final double SAME_THING = 0.6;

  private final RouteQuery query;
  private final GraphPath path;
  private final Control control;
  private final Kind kind;
  private final LabelMatch name;
  private final LabelMatch opener;
  private final List<Control> targets = new ArrayList<>();

  /** The titles, labels, summaries, headings and ids along the way. */
  private final List<LabelMatch> context = new ArrayList<>();

  private final List<LabelMatch> options;
  private long onTargets;
  private long onTheWay;
  private long inContext;
  private long implied;

  /** {@code captions} are texts on the current screen. */
  Goal(
      GraphPath path,
      Control control,
      RouteQuery query,
      AppMap map,
      LabelCache labels,
      List<LabelMatch> captions) {
    this.query = query;
    this.path = path;
    this.control = control;
    name = query.match(control);
    Control by = path.opener();
    // On the current screen, its title or a caption says what the options are for.
    opener =
        by != null
            ? query.match(by)
            : Stream.concat(Stream.of(query.match(path.outline().title())), captions.stream())
                .max(Comparator.comparingDouble(LabelMatch::saidShare))
                .get();
    List<AppMap.Edge> edges = map.edgesOf(path, control);
    List<Control> beneath =
        edges.stream().flatMap(edge -> optionsOn(map.pastNotices(edge.to()))).collect(toList());
    kind = kindOf(control, edges, !beneath.isEmpty(), map);
    options =
        (control.isChoice() ? optionsOn(path.outline()) : beneath.stream())
            .filter(other -> !other.equals(control))
            .map(query::match)
            .collect(toList());

    addTargets();
    context.addAll(captions);
    for (GraphPath step : path.prefixes()) {
      context.add(query.match(step.outline().title()));
      AppMap.Edge tap = step.by();
      if (tap != null) {
        LabelMatch label = query.match(tap.control());
        onTheWay |= label.saying();
        context.add(label);
        addContextOf(tap.control(), labels);
      }
    }
    addContextOf(control, labels);
    implied = name.implying();
    for (LabelMatch text : context) {
      inContext |= text.saying();
      implied |= text.implying();
    }
    // The other options explain "not the dark one".
    options.forEach(option -> inContext |= option.saying() & rejected());
  }

  private static Stream<Control> optionsOn(Outline place) {
    return place.controls().stream().filter(other -> other.kind() == Control.Kind.OPTION);
  }

  private static Kind kindOf(
      Control control, List<AppMap.Edge> edges, boolean opensOptions, AppMap map) {
    if (control.isChoice()) {
      return control.kind() == Control.Kind.SWITCH ? Kind.SWITCH : Kind.OPTION;
    } else if (map.isContent(control)) {
      return Kind.ROW;
    } else if (control.commits() || ControlWords.returns(control.label())) {
      return Kind.ANSWER;
    } else if (opensOptions) {
      return Kind.CHOOSER;
    }
    return control.kind() == Control.Kind.TAB
            || edges.stream().anyMatch(edge -> edge.passage() == Passage.FREE)
        ? Kind.PAGE
        : Kind.BUTTON;
  }

  /** "Size descending" picks two options, in a dialog that waits for its OK. */
  private void addTargets() {
    Outline place = path.outline();
    boolean mayPickSeveral =
        control.kind() == Control.Kind.OPTION
            && place.controls().stream().anyMatch(Control::commits);
    onTargets = name.saying();
    long unwanted = query.polarity().rejected(path.named() | onTargets);
    for (Control other : mayPickSeveral ? place.controls() : List.of(control)) {
      LabelMatch also = query.match(other);
      if (other.equals(control)) {
        targets.add(other);
      } else if (other.isChoice()
          && name.isWhole()
          && also.isWhole()
          && (also.saying() & (onTargets | unwanted | path.named())) == 0) {
        targets.add(other);
        onTargets |= also.saying();
      }
    }
  }

  /**
   * A summary that is one of the options is only the present value, and says nothing of the topic.
   */
  private void addContextOf(Control tapped, LabelCache labels) {
    LabelMatch summary = query.match(tapped.detail());
    if (!summary.label().equals(name.label())
        && options.stream().noneMatch(option -> option.label().equals(summary.label()))) {
      context.add(summary);
    }
    context.add(query.match(tapped.heading()));
    context.add(query.match(labels.ofId(tapped.idName())));
  }

  public Control control() {
    return control;
  }

  /** All that is tapped, in order. */
  public List<Control> taps() {
    return Stream.concat(path.taps().stream().map(AppMap.Edge::control), targets.stream())
        .collect(toList());
  }

  /** The control, and any other options that are picked with it, from the top down. */
  public List<Control> targets() {
    return targets;
  }

  GraphPath path() {
    return path;
  }

  Kind kind() {
    return kind;
  }

  LabelMatch name() {
    return name;
  }

  LabelMatch opener() {
    return opener;
  }

  /** The options beside a choice, or those that a button opens. */
  List<LabelMatch> options() {
    return options;
  }

  long onTargets() {
    return onTargets;
  }

  /** The words that say a word of any label that is tapped. */
  long named() {
    return onTargets | onTheWay;
  }

  /** The words that say a word of a label or of the context. */
  long said() {
    return named() | inContext;
  }

  long implied() {
    return implied & ~said();
  }

  long rejected() {
    return query.polarity().rejected(named());
  }

  /** The words that matter and that say nothing on the route. */
  long unsaid() {
    return query.mattering() & ~said();
  }

  /** How near a word of the command comes to the name or the context. */
  double nearness(int at) {
    return Stream.concat(Stream.of(name), context.stream())
        .mapToDouble(text -> query.matcher().nearness(at, text))
        .max()
        .orElse(0);
  }

  /**
   * The words that matter and that are neither on the route nor the app's subject. Beside a switch,
   * a word may give the direction ("let the screen sleep"), so it must stand where a noun does.
   */
  long foreign() {
    long afterAnArticle =
        (Masks.of(query.words(), word -> word.weight() == 0) & ~query.wordsOf(RouteWords.TO)) << 1;
    long verb = Masks.range(0, 1);
    // What is added with "and" is a second goal: "turn off the vibration and the sound".
    long ands = query.wordsOf(RouteWords.AND);
    long added = ~Masks.before(ands & Masks.after(onTargets)) | (ands >>> 1) | (ands << 1);
    return unsaid()
        & ~(query.subjects() & ~added & ~verb & (kind == Kind.SWITCH ? afterAnArticle : -1));
  }

  /**
   * The words that nothing explains. Meaning alone does, but not for a switch: it has no direction.
   */
  long unaccounted() {
    return kind == Kind.SWITCH
        ? foreign()
        : Masks.positions(foreign() & ~implied)
            .filter(at -> nearness(at) < SAME_THING * SAME_THING)
            .mapToLong(at -> 1L << at)
            .sum();
  }

  /** Whether the command is its label, and others on the way, as they are written. */
  boolean isQuoted() {
    return name.isWhole() && unsaid() == 0 && !needsASynonym();
  }

  boolean needsASynonym() {
    return name.spelled() != name.said() || opener.spelled() != opener.said();
  }

  /** Whether a word of it was said; for an option, a word of the setting that it is a value of. */
  boolean topicIsSaid() {
    if (kind != Kind.OPTION) {
      return name.saying() != 0;
    }
    long setting = opener.saying() | query.match(control.heading()).saying();
    return (setting & ~name.saying()) != 0;
  }

  /** An option of a setting that nothing was said of: the "Light" in "turn on the lights". */
  boolean isABareValue() {
    return kind == Kind.OPTION
        && !topicIsSaid()
        && (isANumber() || (opener.implying() & ~name.saying()) == 0);
  }

  /** "10 minutes" could be the value of anything. */
  boolean isANumber() {
    return name.label().stream().anyMatch(Word::isNumber);
  }

  /** The words of the name that were said, with its negation if the command has one: "Off". */
  long valueSaid() {
    return name.said()
        | (query.polarity().negations().isEmpty()
            ? 0
            : name.implied() & Masks.of(name.label(), Word::negates));
  }

  /** Whether all that names it is what the user doesn't want. */
  boolean isRejected() {
    return name.saying() != 0 && Masks.isWithin(name.saying(), rejected()) && !isNegative();
  }

  /** Whether its label opens with a negation: "Never", "No sound", "Hide completed". */
  boolean isNegative() {
    return name.label().stream().filter(word -> word.weight() > 0).limit(1).anyMatch(Word::negates);
  }

  /** Whether the words say more of this option than of any other. */
  boolean isSingledOut() {
    return name.saying() != 0
        && !name.lacksANumber()
        && options.stream().noneMatch(other -> Masks.isWithin(name.saying(), other.saying()));
  }
}
