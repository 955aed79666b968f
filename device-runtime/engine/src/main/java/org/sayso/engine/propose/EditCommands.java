package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** Dictation, editing and selecting: which words are meant for a text, and for which field. */
final class EditCommands {
  private static final Set<Command> SELECTING =
      EnumSet.of(Command.SELECT_ALL, Command.SELECT_WORD, Command.SELECT_TEXT);

  /** While dictating, these are still obeyed, if they are all that was said. */
  private static final Set<Command> WHILE_DICTATING =
      EnumSet.of(
          Command.BACKSPACE,
          Command.DELETE_WORD,
          Command.DELETE_THAT,
          Command.SELECT_ALL,
          Command.UNDO,
          Command.REDO,
          Command.NEXT_FIELD,
          Command.PREVIOUS_FIELD);

  /** And these are, if the text has the words that they name. */
  private static final Set<Command> CORRECTIONS =
      EnumSet.of(
          Command.REPLACE,
          Command.INSERT_BEFORE,
          Command.INSERT_AFTER,
          Command.DELETE_TEXT,
          Command.SELECT_TEXT,
          Command.CAPITALIZE);

  private static final Pattern QUOTED = Pattern.compile("\\s*[\"'“‘„«「].*");

  private final TextFields fields;
  private final EditPlanner planner;
  private final TypingCommands typing;

  EditCommands(TextFields fields, TargetFinder targets) {
    this.fields = fields;
    planner = new EditPlanner(fields);
    typing = new TypingCommands(fields, targets, planner);
  }

  boolean hasAField(Scene scene) {
    return fields.current(scene, false).isPresent();
  }

  /** See {@link TypingCommands#namesAField}. */
  boolean namesAField(Words words, Scene scene) {
    return typing.namesAField(Utterance.of(words, scene, false));
  }

  /** One proposal for all the readings that type, since they have to be weighed together. */
  Proposal typing(Utterance said) {
    boolean types = TypingCommands.COMMANDS.stream().anyMatch(said::reads);
    // If "Tuesday" is missing, "insert next before Tuesday" must not type those three words.
    boolean placed = said.reads(Command.INSERT_BEFORE) || said.reads(Command.INSERT_AFTER);
    return types && !placed ? typing.propose(said) : Proposal.of(Source.COMMAND, Plan.NOTHING);
  }

  Plan plan(Utterance said, ParsedCommand parsed) {
    Scene scene = said.scene();
    if (parsed.has(Slot.TARGET)) {
      return inNamedField(scene, parsed);
    }
    // In "replace five with six in Subject", the field's name is not part of the new text.
    if (said.commands().stream()
        .anyMatch(
            other ->
                other.command() == parsed.command()
                    && other.has(Slot.TARGET)
                    && parsed.hasFreeWords()
                    && !inNamedField(scene, other).equals(Plan.NOTHING))) {
      return Plan.NOTHING;
    }
    return switch (parsed.command()) {
      case NEXT_FIELD -> moveFocus(scene, 1);
      case PREVIOUS_FIELD -> moveFocus(scene, -1);
      // "Select Bluetooth" is for a button, unless a field has the focus.
      case SELECT_TEXT ->
          fields.current(scene, true).isPresent() ? planner.inCurrent(scene, parsed) : Plan.NOTHING;
      default -> planner.inCurrent(scene, parsed);
    };
  }

  private Plan inNamedField(Scene scene, ParsedCommand parsed) {
    var finder = new FieldFinder(scene);
    Resolution found = finder.byDescription(parsed.get(Slot.TARGET));
    if (!found.verbatim()) {
      return Plan.NOTHING;
    }
    return found.candidates().stream().allMatch(field -> finder.shows(field.node()))
        ? Plan.OnElement.of(scene, found, (now, field) -> planner.plan(now, parsed, field))
        : Plan.Refuse.of(scene, Reply.FIELD_OUT_OF_REACH);
  }

  /** What is said while dictating is typed, unless it is a correction. */
  Plan dictation(Utterance said) {
    Scene scene = said.scene();
    for (ParsedCommand parsed : said.commands()) {
      if (WHILE_DICTATING.contains(parsed.command())) {
        return plan(said, parsed);
      }
      if (CORRECTIONS.contains(parsed.command()) && !parsed.has(Slot.TARGET)) {
        Plan plan = planner.inCurrent(scene, parsed);
        if (plan instanceof Plan.Edit || namesARange(parsed, scene)) {
          return plan;
        }
      }
    }
    Words text =
        said.language()
            .dictation()
            .afterLiteral(said.words())
            .filter(rest -> !said.language().grammar().parse(rest).isEmpty())
            .orElse(said.words());
    return planner.inCurrent(
        scene, new ParsedCommand(Command.TYPE, Map.of(Slot.TEXT, text), null, OptionalInt.empty()));
  }

  private static boolean namesARange(ParsedCommand parsed, Scene scene) {
    return parsed.has(Slot.TEXT)
        && scene.language().grammar().ranges().read(parsed.get(Slot.TEXT)).isPresent();
  }

  /**
   * "Select" also means "tap". This takes the words that are about a text, so that they press
   * nothing even where they can't be carried out. Nothing for the rest.
   */
  Plan selection(Utterance said) {
    Scene scene = said.scene();
    List<ParsedCommand> readings =
        said.commands().stream()
            .filter(parsed -> SELECTING.contains(parsed.command()))
            .collect(toList());
    if (readings.isEmpty() || isALabel(scene, said.forms())) {
      return Plan.NOTHING;
    }
    boolean label = isALabel(scene, said.names());
    boolean aboutText = readings.stream().anyMatch(parsed -> isAboutText(parsed, scene, label));
    Optional<UiElement> field =
        fields.current(scene, !aboutText && !said.reads(Command.SELECT_ALL));
    Plan refusal = Plan.Refuse.of(scene, Reply.NO_FIELD);
    for (ParsedCommand parsed : field.isPresent() ? readings : List.<ParsedCommand>of()) {
      Plan plan = planner.plan(scene, parsed, field.get());
      if (plan instanceof Plan.Edit edit) {
        // After a search for "Bluetooth", "select Bluetooth" means the result.
        boolean echo =
            label
                && !aboutText
                && parsed.has(Slot.TEXT)
                && Words.of(edit.field().view().text()).size() <= parsed.get(Slot.TEXT).size();
        return echo ? Plan.NOTHING : plan;
      }
      refusal = plan;
      if (!parsed.has(Slot.TEXT)) {
        break;
      }
    }
    return aboutText
            || (field.isPresent()
                && said.reads(Command.SELECT_ALL)
                && !label
                && field.get().node().is(Trait.FOCUSED))
        ? refusal
        : Plan.NOTHING;
  }

  private boolean isAboutText(ParsedCommand parsed, Scene scene, boolean label) {
    if (!parsed.has(Slot.TEXT)) {
      return parsed.command() == Command.SELECT_WORD && !label;
    }
    Words text = parsed.get(Slot.TEXT);
    boolean inAField = fields.current(scene, true).isPresent();
    return (hasAField(scene) && QUOTED.matcher(text.source()).matches())
        || (!label
            && (namesARange(parsed, scene)
                || (inAField && scene.language().grammar().ranges().mentionsAUnit(text))));
  }

  /** What stands in a field is no label. */
  private static boolean isALabel(Scene scene, List<Words> names) {
    return names.stream()
        .flatMap(name -> Resolver.forTapping(scene).byLabel(name).candidates().stream())
        .anyMatch(element -> element.shape() != Shape.FIELD);
  }

  private Plan moveFocus(Scene scene, int way) {
    var finder = new FieldFinder(scene);
    List<Node> all = finder.all();
    int at = fields.current(scene, true).map(field -> all.indexOf(field.node())).orElse(-1) + way;
    if (at < 0 || at >= all.size()) {
      return Plan.Refuse.of(scene, all.isEmpty() ? Reply.NO_FIELD : Reply.NO_SUCH_FIELD);
    }
    Node next = all.get(at);
    Function<Scene, Optional<UiElement>> inView =
        now ->
            TextFields.findAgain(next, now.screen())
                .flatMap(
                    node ->
                        TextFields.usable(now).stream()
                            .filter(field -> field.node() == node)
                            .findFirst());
    Function<Scene, Plan> focus =
        now ->
            inView
                .apply(now)
                .map(field -> ElementAction.touch(Command.FOCUS).on(now, field))
                .orElseGet(() -> Plan.Refuse.of(now, Reply.NO_SUCH_FIELD));
    Optional<Node> form = finder.scrollerOf(next);
    return finder.shows(next) || !form.isPresent()
        ? focus.apply(scene)
        : new Plan.FindField(
            form.get(),
            way < 0,
            now -> inView.apply(now).isPresent(),
            now -> true,
            now -> Proposal.of(Source.COMMAND, focus.apply(now)));
  }
}
