package org.sayso.engine.propose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Action;
import org.sayso.engine.edit.Draft;
import org.sayso.engine.edit.Editor;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;

/** Plans dictation and editing, in a named field or the one that has the focus. */
final class EditCommands {
  private static final int MAX_SECRET_BACKSPACES = 64;

  private final TextFields fields;
  private final TargetFinder targets;

  EditCommands(TextFields fields, TargetFinder targets) {
    this.fields = fields;
    this.targets = targets;
  }

  boolean hasAField(Scene scene) {
    return fields.current(scene, false).isPresent();
  }

  Plan plan(Scene scene, ParsedCommand parsed) {
    // "Select Bluetooth" is for a button, unless a field has the focus.
    boolean selects = parsed.command() == Command.SELECT_TEXT;
    Node field =
        (parsed.has(Slot.TARGET)
                ? namedField(scene, parsed.get(Slot.TARGET))
                : fields.current(scene, selects))
            .orElse(null);
    if (field == null) {
      return parsed.has(Slot.TARGET) || selects
          ? Plan.NOTHING
          : Plan.Refuse.of(scene, Reply.NO_FIELD);
    }
    return field.is(Trait.PASSWORD) ? editSecret(scene, parsed, field) : edit(scene, parsed, field);
  }

  /** Only a sure match, or else the words are part of the text: "type see you in town". */
  private Optional<Node> namedField(Scene scene, Words name) {
    Resolver resolver = Resolver.forShape(scene, Shape.FIELD);
    Resolution found =
        targets.number(scene, name).isPresent()
            ? targets.find(scene, name, resolver)
            : resolver.resolveUnprompted(name);
    return found.clear() ? Optional.of(found.best().node()) : Optional.empty();
  }

  private Plan edit(Scene scene, ParsedCommand parsed, Node field) {
    Editor editor = fields.editorFor(scene, field);
    Command command = parsed.command();
    Draft next = editor.preview(parsed).orElse(null);
    if (next == null) {
      return Plan.Refuse.of(
          scene,
          command == Command.SPELL
              ? Reply.NOT_LETTERS
              : parsed.has(Slot.TEXT) ? Reply.NOT_IN_TEXT : Reply.NOTHING_TO_UNDO);
    }
    boolean appendOnly =
        editor.draft().text().isEmpty()
            && fields.mayShowAHint(scene, field)
            && command != Command.CLEAR;
    if (appendOnly && next.text().isEmpty()) {
      return Plan.Refuse.of(scene, Reply.FIELD_EMPTY);
    }
    Action action =
        appendOnly
            ? new Action.Append(field, next.text())
            : new Action.SetText(field, next.text(), next.start(), next.end());
    String reply =
        next.text().isEmpty()
            ? scene.language().say(Reply.FIELD_EMPTY)
            : scene.language().say(Reply.EDITED, next.text());
    String newText = next.text().equals(editor.draft().text()) ? null : next.text();
    editor.commit(command, next);
    return new Plan.Edit(field, new Plan.Perform(action, reply), newText, editor);
  }

  /** The text of a password can't be read, and is never kept, so only its end can be worked on. */
  private static Plan editSecret(Scene scene, ParsedCommand parsed, Node field) {
    Dictation dictation = scene.language().dictation();
    String done = scene.language().say(Reply.TYPED_SECRET);
    return switch (parsed.command()) {
      case TYPE, TYPE_INTO ->
          new Plan.Perform(
              new Action.Append(field, dictation.transcribe(parsed.get(Slot.TEXT)).text()), done);
      case SPELL ->
          dictation
              .spell(parsed.get(Slot.TEXT))
              .<Plan>map(text -> new Plan.Perform(new Action.Append(field, text), done))
              .orElseGet(() -> Plan.Refuse.of(scene, Reply.NOT_LETTERS));
      case CLEAR ->
          new Plan.Perform(
              new Action.SetText(field, "", 0, 0), scene.language().say(Reply.FIELD_EMPTY));
      case BACKSPACE -> {
        int count = Math.max(1, Math.min(parsed.number().orElse(1), MAX_SECRET_BACKSPACES));
        List<Action> actions = new ArrayList<>(Collections.nCopies(count, Action.Key.BACKSPACE));
        if (!field.is(Trait.FOCUSED)) {
          actions.add(0, new Action.Focus(field));
        }
        yield new Plan.Perform(actions, null, done);
      }
      default -> Plan.Refuse.of(scene, Reply.SECRET_EDIT);
    };
  }
}
