package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.edit.FieldFormat;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Phrasebook;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Term;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Decides where "type X into Y" types, and whether Y is a field or more of the text. Words that may
 * name a field are never typed into another one without a question.
 */
final class TypingCommands {
  static final Set<Command> COMMANDS = EnumSet.of(Command.TYPE, Command.TYPE_INTO, Command.TYPE_IN);

  /** "Date of birth". A longer tail that names no known field is part of the text. */
  private static final int MAX_NAME_WORDS = 3;

  /** One way to split the words into a text and the name of a field. */
  private record Split(ParsedCommand parsed, Language language) {
    Words name() {
      return parsed.get(Slot.TARGET);
    }

    /** "Into" is seldom prose before a bare name, and "in" often is. */
    boolean isEmphatic() {
      return parsed.command() == Command.TYPE_INTO;
    }

    /** Without "the" or the like, as a label is said. */
    boolean isBare() {
      return !language.terms().isFiller(name().folded().get(0));
    }

    boolean saysField() {
      return IntStream.range(0, name().size())
          .mapToObj(at -> language.terms().at(name().folded(), at))
          .anyMatch(
              term ->
                  term != null && term.value() == Term.Kind.FIELD && term.to() == name().size());
    }

    boolean isShort() {
      return name().size() - (isBare() ? 0 : 1) <= MAX_NAME_WORDS;
    }

    boolean isAUsualName() {
      return isShort()
          && FieldFormat.kindCalled(name().slice(name().size() - 1, name().size()), language)
              .isPresent();
    }

    boolean isWorthASearch() {
      return saysField() || isAUsualName() || (isShort() && (isBare() || isEmphatic()));
    }
  }

  private record Named(Split split, Resolution fields) {}

  private final TextFields fields;
  private final TargetFinder targets;
  private final EditPlanner edits;

  TypingCommands(TextFields fields, TargetFinder targets, EditPlanner edits) {
    this.fields = fields;
    this.targets = targets;
    this.edits = edits;
  }

  Proposal propose(Utterance said) {
    return propose(said, said.scene(), fields.current(said.scene(), false), true);
  }

  /** Whether the words end in the very name of a field, in view or not. */
  boolean namesAField(Utterance said) {
    List<Split> splits = splits(said);
    return !splits.isEmpty()
        && named(splits, said.scene(), new FieldFinder(said.scene()))
            .filter(found -> found.fields.verbatim())
            .isPresent();
  }

  private static List<Split> splits(Utterance said) {
    return said.commands().stream()
        .filter(parsed -> COMMANDS.contains(parsed.command()) && parsed.has(Slot.TARGET))
        .map(parsed -> new Split(parsed, said.language()))
        .sorted(Comparator.comparingInt(split -> split.name().size()))
        .collect(toList());
  }

  private Proposal propose(
      Utterance said, Scene scene, Optional<UiElement> current, boolean maySearch) {
    List<Split> splits = splits(said);
    Optional<ParsedCommand> allText =
        said.commands().stream().filter(parsed -> parsed.command() == Command.TYPE).findFirst();
    if (splits.isEmpty()) {
      return exact(edits.inCurrent(scene, allText.get()));
    }
    var finder = new FieldFinder(scene);
    Optional<Named> named = named(splits, scene, finder);
    boolean mayBeText = allText.isPresent() && current.isPresent();
    if (named.isPresent()) {
      Node field = named.get().fields.best().node();
      if (mayBeText
          && field != current.get().node()
          && isDoubtful(named.get(), scene, current.get())) {
        return finder.shows(field)
            ? whichField(scene, named.get(), current.get(), allText.get())
            : confirmAsText(scene, current.get(), allText.get(), named.get().split);
      }
      if (finder.shows(field)) {
        return into(scene, named.get(), finder);
      }
      return exact(
          finder
              .scrollerOf(field)
              .filter(form -> maySearch)
              .map(form -> search(said, form, field.bounds().top() < form.bounds().top(), current))
              .orElseGet(() -> Plan.Refuse.of(scene, Reply.FIELD_OUT_OF_REACH)));
    }
    Optional<Node> form = finder.partlyListedForm();
    if (maySearch && form.isPresent() && splits.stream().anyMatch(Split::isWorthASearch)) {
      return exact(search(said, form.get(), false, current));
    }
    if (!mayBeText) {
      return exact(
          allText.isPresent()
              ? Plan.Refuse.of(scene, finder.all().isEmpty() ? Reply.NO_FIELD : Reply.NO_SUCH_FIELD)
              : Plan.NOTHING);
    }
    boolean prose = fields.formatOf(scene, current.get()).declared() == InputType.Kind.MULTILINE;
    return splits.stream()
        .filter(split -> mayNameAField(split, finder, prose))
        .findFirst()
        .map(split -> confirmAsText(scene, current.get(), allText.get(), split))
        .orElseGet(() -> exact(edits.plan(scene, allText.get(), current.get())));
  }

  /** The longest name that is a label, else the shortest that describes a field. */
  private Optional<Named> named(List<Split> splits, Scene scene, FieldFinder finder) {
    List<Named> found = new ArrayList<>();
    for (Split split : splits) {
      boolean numbered = targets.number(scene, split.name()).isPresent();
      found.add(
          0,
          new Named(
              split,
              numbered
                  ? targets.find(scene, split.name(), Resolver.forShape(scene, Shape.FIELD))
                  : finder.byLabel(split.name())));
    }
    splits.stream()
        .limit(MAX_NAME_WORDS)
        .forEach(split -> found.add(new Named(split, finder.byDescription(split.name()))));
    return found.stream().filter(named -> !named.fields.isEmpty()).findFirst();
  }

  /** "I live in the city" is a sentence, even beside a field called City. */
  private boolean isDoubtful(Named named, Scene scene, UiElement current) {
    Split split = named.split;
    InputType.Kind kind = fields.formatOf(scene, current).declared();
    boolean prose =
        kind == InputType.Kind.MULTILINE || (kind == InputType.Kind.UNKNOWN && !split.isEmphatic());
    return !split.saysField()
        && (named.fields.basis() == Resolution.Basis.DESCRIPTION
            || (prose && (!split.isBare() || !(split.isEmphatic() || named.fields.verbatim()))));
  }

  /** For a name that no field has. */
  private boolean mayNameAField(Split split, FieldFinder finder, boolean prose) {
    Words name = split.name();
    boolean partlyListed = finder.partlyListedForm().isPresent();
    boolean inAForm = partlyListed || finder.all().size() > 1;
    return split.saysField()
        || name.folded().get(0).equals(Folding.fold(split.language.grammar().numberWord()))
        || IntStream.rangeClosed(1, Math.min(name.size(), MAX_NAME_WORDS))
            .anyMatch(end -> finder.namesAnInput(name.slice(0, end)))
        || (split.isAUsualName()
            && (split.isEmphatic() || partlyListed)
            && (split.isBare() || !prose))
        || (split.isEmphatic() && split.isShort() && split.isBare() && inAForm && !prose);
  }

  private Proposal into(Scene scene, Named named, FieldFinder finder) {
    ParsedCommand parsed = named.split.parsed;
    if (named.fields.clear()) {
      return exact(edits.plan(scene, parsed, named.fields.best()));
    }
    List<UiElement> inView =
        named.fields.candidates().stream()
            .filter(field -> finder.shows(field.node()))
            .collect(toList());
    return which(scene, inView, (now, field) -> edits.plan(now, parsed, field));
  }

  private Proposal whichField(Scene scene, Named named, UiElement current, ParsedCommand allText) {
    return which(
        scene,
        List.of(named.fields.best(), current),
        (now, field) ->
            edits.plan(
                now,
                field.node().position() == current.node().position() ? allText : named.split.parsed,
                field));
  }

  private static Proposal which(Scene scene, List<UiElement> candidates, ElementAction action) {
    return Proposal.of(
        Source.COMMAND,
        Plan.OnElement.of(
            scene, new Resolution(candidates, false, Resolution.Basis.POINTED, List.of()), action));
  }

  /** The question would read the words out, so for a password there is none. */
  private Proposal confirmAsText(
      Scene scene, UiElement current, ParsedCommand allText, Split split) {
    boolean forAPassword =
        !Phrasebook.of(scene.language().terms().passwordNames())
            .findAll(split.name().folded())
            .isEmpty();
    if (forAPassword
        || EditPlanner.isSecret(scene, current)
        || edits.plan(scene, allText, current) instanceof Plan.Refuse) {
      return exact(Plan.Refuse.of(scene, Reply.NO_SUCH_FIELD));
    }
    Plan plan =
        Plan.OnElement.of(
            scene,
            Resolution.among(List.of(current), true),
            (now, field) -> edits.plan(now, allText, field));
    return new Proposal(Source.COMMAND, plan, Confidence.LIKELY, split.name().folded());
  }

  /** Scrolls to the named field, or else back to the current one, and decides again there. */
  private Plan search(Utterance said, Node form, boolean upFirst, Optional<UiElement> current) {
    Function<Scene, Optional<UiElement>> currentOn =
        now ->
            current.flatMap(
                was ->
                    TextFields.usable(now).stream()
                        .filter(
                            field ->
                                field.title().equals(was.title())
                                    && field
                                        .node()
                                        .view()
                                        .resourceId()
                                        .equals(was.node().view().resourceId()))
                        .max(Comparator.comparing(field -> field.node().is(Trait.FOCUSED))));
    return new Plan.FindField(
        form,
        upFirst,
        now -> {
          var finder = new FieldFinder(now);
          return named(splits(said), now, finder)
              .filter(found -> finder.shows(found.fields.best().node()))
              .isPresent();
        },
        now -> !current.isPresent() || currentOn.apply(now).isPresent(),
        now -> propose(said, now, currentOn.apply(now), false));
  }

  private static Proposal exact(Plan plan) {
    return Proposal.of(Source.COMMAND, plan);
  }
}
