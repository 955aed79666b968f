package org.sayso.engine.propose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.edit.Draft;
import org.sayso.engine.edit.Editor;
import org.sayso.engine.edit.FieldFormat;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Passwords;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Plans one edit of one field. */
final class EditPlanner {
  /** Longer than any password. Each backspace is an action of its own. */
  private static final int MAX_SECRET_BACKSPACES = 64;

  private static final Set<InputType.Kind> MAY_TAKE_LINES =
      EnumSet.of(InputType.Kind.MULTILINE, InputType.Kind.UNKNOWN);

  private final TextFields fields;

  EditPlanner(TextFields fields) {
    this.fields = fields;
  }

  /** "Show password" takes the mark off a field, and it holds a password still. */
  static boolean isSecret(Scene scene, UiElement field) {
    return field.node().is(Trait.PASSWORD) || Passwords.likelyFields(scene).contains(field.node());
  }

  Plan inCurrent(Scene scene, ParsedCommand parsed) {
    return fields
        .current(scene, false)
        .map(field -> plan(scene, parsed, field))
        .orElseGet(() -> Plan.Refuse.of(scene, Reply.NO_FIELD));
  }

  Plan plan(Scene scene, ParsedCommand parsed, UiElement field) {
    return isSecret(scene, field) ? editSecret(scene, parsed, field) : edit(scene, parsed, field);
  }

  private Plan edit(Scene scene, ParsedCommand parsed, UiElement element) {
    Node field = element.node();
    Editor editor = fields.editorFor(scene, element);
    Draft before = editor.draft();
    Draft next = editor.preview(parsed).orElse(null);
    if (next == null) {
      return Plan.Refuse.of(scene, whyNot(parsed, editor.format()));
    }
    // A line break in a field of one line may send its form.
    if (next.text().contains("\n")
        && !before.text().contains("\n")
        && !MAY_TAKE_LINES.contains(editor.format().declared())) {
      return Plan.Refuse.of(scene, Reply.ONE_LINE);
    }
    boolean appendOnly =
        before.text().isEmpty()
            && fields.mayShowAHint(scene, field)
            && parsed.command() != Command.CLEAR;
    if (next.text().isEmpty() && (appendOnly || parsed.command() == Command.SELECT_ALL)) {
      return Plan.Refuse.of(scene, Reply.FIELD_EMPTY);
    }
    Action action =
        appendOnly
            ? new Action.Append(field, next.text())
            : new Action.SetText(field, next.text(), next.start(), next.end());
    editor.commit(parsed, next);
    return new Plan.Edit(
        field,
        new Plan.Perform(action, reply(scene.language(), parsed.command(), next, before)),
        editor);
  }

  private static Reply whyNot(ParsedCommand parsed, FieldFormat format) {
    return switch (parsed.command()) {
      case TYPE, TYPE_INTO, TYPE_IN -> format.objectionToText().get();
      case SPELL -> Reply.NOT_LETTERS;
      case PASTE -> Reply.NOTHING_COPIED;
      case UNDO, REDO, DELETE_THAT -> Reply.NOTHING_TO_UNDO;
      default -> Reply.NOT_IN_TEXT;
    };
  }

  private static String reply(Language language, Command command, Draft next, Draft before) {
    if (next.hasSelection() && next.text().equals(before.text())) {
      return language.say(
          command == Command.COPY ? Reply.COPIED : Reply.SELECTED, next.selection());
    }
    return language.say(next.text().isEmpty() ? Reply.FIELD_EMPTY : Reply.EDITED, next.text());
  }

  /** The text of a password can't be read, and is never kept, so only its end can be worked on. */
  private Plan editSecret(Scene scene, ParsedCommand parsed, UiElement element) {
    Node field = element.node();
    Dictation dictation = scene.language().dictation();
    return switch (parsed.command()) {
      case TYPE, TYPE_INTO, TYPE_IN -> {
        Words said = parsed.get(Slot.TEXT);
        String text =
            fields
                .formatOf(scene, element)
                .value(said)
                .orElseGet(() -> dictation.transcribe(said).text());
        yield text.contains("\n")
            ? Plan.Refuse.of(scene, Reply.ONE_LINE)
            : secretly(scene, field, List.of(new Action.Append(field, text, true)));
      }
      case SPELL ->
          dictation
              .spell(parsed.get(Slot.TEXT))
              .map(text -> secretly(scene, field, List.of(new Action.Append(field, text, true))))
              .orElseGet(() -> Plan.Refuse.of(scene, Reply.NOT_LETTERS));
      case CLEAR -> secretly(scene, field, List.of(new Action.SetText(field, "", 0, 0)));
      case BACKSPACE -> {
        int count = parsed.number().orElse(1);
        if (count < 1 || count > MAX_SECRET_BACKSPACES) {
          yield Plan.Refuse.of(scene, Reply.OUT_OF_RANGE);
        }
        List<Action> actions = new ArrayList<>(Collections.nCopies(count, Action.Key.BACKSPACE));
        if (!field.is(Trait.FOCUSED)) {
          actions.add(0, new Action.Focus(field));
        }
        yield secretly(scene, field, actions);
      }
      default -> Plan.Refuse.of(scene, Reply.SECRET_EDIT);
    };
  }

  private static Plan secretly(Scene scene, Node field, List<Action> actions) {
    Reply reply = actions.get(0) instanceof Action.SetText ? Reply.FIELD_EMPTY : Reply.TYPED_SECRET;
    return new Plan.EditSecret(
        field,
        new Plan.Perform(
            actions,
            actions.get(0) instanceof Action.OnNode ? field : null,
            scene.language().say(reply)));
  }
}
