package org.sayso.engine.session;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.drive.Action;
import org.sayso.engine.edit.Draft;
import org.sayso.engine.edit.Editor;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** Dictation and editing in the field that has the focus. */
final class Typing {
  private static final int MAX_SECRET_BACKSPACES = 64;

  private final DriverSession stage;
  private final Targeting targeting;
  private final ScreenObserver observer;
  private final Map<String, Editor> editors = new HashMap<>();

  /** A saved screen never shows a new focus or text, so both are remembered for it. */
  private @Nullable Node touched;

  private @Nullable Screen editedOn;

  Typing(DriverSession stage, Targeting targeting, ScreenObserver observer) {
    this.stage = stage;
    this.targeting = targeting;
    this.observer = observer;
  }

  void noteTouch(Node node) {
    if (node.view().isEditable()) {
      touched = node;
    }
  }

  /** The field with the focus, else the only one there is. One under a dialog doesn't count. */
  Optional<Node> field(boolean mustHaveFocus) {
    List<Node> fields =
        stage.scene().things().stream()
            .filter(thing -> thing.node().view().isEditable() && thing.isUsable())
            .map(UiElement::node)
            .collect(toList());
    if (touched != null && fields.contains(touched)) {
      return Optional.of(touched);
    }
    Optional<Node> focused = fields.stream().filter(node -> node.is(Trait.FOCUSED)).findFirst();
    return focused.isPresent() || mustHaveFocus || fields.size() != 1
        ? focused
        : Optional.of(fields.get(0));
  }

  Outcome edit(ParsedCommand order) {
    Optional<Node> field =
        order.has(Slot.TARGET)
            ? namedField(order.get(Slot.TARGET))
            : field(order.command() == Command.SELECT_TEXT);
    if (!field.isPresent()) {
      return stage.refuse(
          order.has(Slot.TARGET) || order.command() == Command.SELECT_TEXT
              ? Reply.NO_MATCH
              : Reply.NO_FIELD);
    }
    noteTouch(field.get());
    return field.get().is(Trait.PASSWORD)
        ? editSecret(order, field.get())
        : edit(order, field.get());
  }

  /** Only a sure match, or else the words are part of the text: "type see you in town". */
  private Optional<Node> namedField(Words name) {
    Resolver fields = Resolver.forShape(stage.scene(), Shape.FIELD);
    Resolution found =
        targeting.number(name).isPresent()
            ? targeting.find(name, fields)
            : fields.resolveUnprompted(name);
    return found.clear() ? Optional.of(found.best().node()) : Optional.empty();
  }

  private Outcome edit(ParsedCommand order, Node field) {
    Editor editor = editorFor(field);
    Command command = order.command();
    Optional<Draft> preview = editor.preview(order);
    if (!preview.isPresent()) {
      return stage.refuse(
          command == Command.SPELL
              ? Reply.NOT_LETTERS
              : order.has(Slot.TEXT) ? Reply.NOT_IN_TEXT : Reply.NOTHING_TO_UNDO);
    }
    Draft next = preview.get();
    boolean unsure =
        editor.draft().text().isEmpty() && mayShowAHint(field) && command != Command.CLEAR;
    if (unsure && next.text().isEmpty()) {
      return stage.refuse(Reply.FIELD_EMPTY);
    }
    if (!next.text().equals(editor.draft().text())) {
      observer.typed(field.packageName(), next.text());
    }
    Language language = stage.language();
    String message =
        next.text().isEmpty()
            ? language.say(Reply.FIELD_EMPTY)
            : language.say(Reply.EDITED, next.text());
    Outcome outcome =
        stage.perform(
            unsure
                ? new Action.Append(field, next.text())
                : new Action.SetText(field, next.text(), next.start(), next.end()),
            message);
    editor.commit(command, next);
    return outcome;
  }

  private Editor editorFor(Node field) {
    Screen screen = stage.scene().screen();
    String content = content(field);
    var path =
        new StringBuilder(field.packageName())
            .append(field.view().resourceId())
            .append(field.view().hint());
    for (Node node = field; node != null; node = node.parent()) {
      path.append('/').append(node.view().index());
    }
    String key = path.toString();
    if (screen != editedOn) {
      // Another field's history would only grow stale.
      editors.keySet().retainAll(Set.of(key));
      editors.values().forEach(editor -> editor.follow(content));
    }
    editedOn = screen;
    return editors.computeIfAbsent(key, unused -> new Editor(stage.language(), content));
  }

  private String content(Node field) {
    return field.view().showsHint() || mayShowAHint(field) ? "" : field.view().text();
  }

  /**
   * Android reports an empty field's hint as its text, and older dumps don't say that it is one.
   * Such a field is only added to, which neither picks a hint up nor overwrites real text.
   */
  private boolean mayShowAHint(Node field) {
    View view = field.view();
    boolean typedByUs =
        editors.values().stream().anyMatch(editor -> editor.draft().text().equals(view.text()));
    return !view.showsHint()
        && !typedByUs
        && view.hint().isEmpty()
        && (view.text().equals(view.description())
            || stage.language().terms().readsLikeAHint(view));
  }

  /** The text of a password can't be read, and is never kept, so only its end can be worked on. */
  private Outcome editSecret(ParsedCommand order, Node field) {
    Dictation dictation = stage.language().dictation();
    String done = stage.language().say(Reply.TYPED_SECRET);
    return switch (order.command()) {
      case TYPE, TYPE_INTO ->
          stage.perform(
              new Action.Append(field, dictation.transcribe(order.get(Slot.TEXT)).text()), done);
      case SPELL ->
          dictation
              .spell(order.get(Slot.TEXT))
              .<Outcome>map(text -> stage.perform(new Action.Append(field, text), done))
              .orElseGet(() -> stage.refuse(Reply.NOT_LETTERS));
      case CLEAR ->
          stage.perform(
              new Action.SetText(field, "", 0, 0), stage.language().say(Reply.FIELD_EMPTY));
      case BACKSPACE -> {
        List<Outcome.Step> steps = new ArrayList<>();
        if (!field.is(Trait.FOCUSED)) {
          steps.addAll(stage.perform(new Action.Focus(field), done).steps());
        }
        for (int left = Math.min(order.number().orElse(1), MAX_SECRET_BACKSPACES);
            left > 0;
            left--) {
          steps.addAll(stage.perform(Action.Key.BACKSPACE, done).steps());
        }
        yield new Outcome.Acted(done, steps);
      }
      default -> stage.refuse(Reply.SECRET_EDIT);
    };
  }
}
