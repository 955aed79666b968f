package org.sayso.engine.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Slot;

/** One field's draft, and the way back through its earlier states. */
public final class Editor {
  private static final int MAX_UNDO = 50;

  private final Language language;
  private final Deque<Draft> past = new ArrayDeque<>();
  private final Deque<Draft> undone = new ArrayDeque<>();
  private Draft draft;

  /** Where the last dictated words stand, which "that" refers to; empty after any other edit. */
  private Optional<Draft> lastDictated = Optional.empty();

  public Editor(Language language, String text) {
    this.language = language;
    draft = Draft.of(text);
  }

  Editor copy() {
    var copy = new Editor(language, "");
    copy.past.addAll(past);
    copy.undone.addAll(undone);
    copy.draft = draft;
    copy.lastDictated = lastDictated;
    return copy;
  }

  public Draft draft() {
    return draft;
  }

  /** What the command would make of the draft; nothing if it names words that aren't there. */
  public Optional<Draft> preview(ParsedCommand parsed) {
    int count = parsed.number().orElse(1);
    int way =
        parsed.direction() == Direction.LEFT || parsed.direction() == Direction.UP ? -count : count;
    return switch (parsed.command()) {
      case TYPE, TYPE_INTO ->
          Optional.of(draft.dictate(language.dictation().transcribe(parsed.get(Slot.TEXT))));
      case SPELL -> language.dictation().spell(parsed.get(Slot.TEXT)).map(draft::insert);
      case NEW_LINE -> Optional.of(draft.insert("\n"));
      case BACKSPACE -> Optional.of(orSelect(draft.stepCharacters(-count)).insert(""));
      case DELETE_WORD -> Optional.of(orSelect(draft.stepWords(-count)).cut());
      case DELETE_THAT -> that().map(Draft::cut);
      case DELETE_TEXT -> named(parsed).map(Draft::cut);
      case CLEAR -> Optional.of(Draft.of(""));
      case REPLACE ->
          named(parsed)
              .map(
                  found ->
                      found.insert(
                          language.dictation().transcribe(parsed.get(Slot.REPLACEMENT)).text()));
      case CAPITALIZE ->
          (parsed.has(Slot.TEXT) ? named(parsed) : that())
              .map(
                  found ->
                      found.insert(Dictation.capitalize(found.selection())).moveTo(draft.end()));
      case SELECT_ALL -> Optional.of(draft.select(0, draft.text().length()));
      case SELECT_WORD -> Optional.of(draft.select(draft.stepWords(-1), draft.end()));
      case SELECT_TEXT -> named(parsed);
      case UNSELECT -> Optional.of(draft.moveTo(draft.end()));
      case CURSOR_TO_START -> Optional.of(draft.moveTo(0));
      case CURSOR_TO_END -> Optional.of(Draft.of(draft.text()));
      case CURSOR_BEFORE -> named(parsed).map(found -> found.moveTo(found.start()));
      case CURSOR_AFTER -> named(parsed).map(found -> found.moveTo(found.end()));
      case CURSOR_BY_CHARACTERS -> Optional.of(draft.moveTo(draft.stepCharacters(way)));
      case CURSOR_BY_WORDS -> Optional.of(draft.moveTo(draft.stepWords(way)));
      case UNDO -> Optional.ofNullable(past.peek());
      case REDO -> Optional.ofNullable(undone.peek());
      default -> throw new IllegalArgumentException(parsed.command() + " is no edit");
    };
  }

  private Draft orSelect(int from) {
    return draft.hasSelection() ? draft : draft.select(from, draft.end());
  }

  private Optional<Draft> named(ParsedCommand parsed) {
    return draft.find(parsed.get(Slot.TEXT), language);
  }

  private Optional<Draft> that() {
    return draft.hasSelection() ? Optional.of(draft) : lastDictated;
  }

  /** Makes a preview the draft. */
  public void commit(Command command, Draft next) {
    if (command == Command.UNDO || command == Command.REDO) {
      (command == Command.UNDO ? past : undone).pop();
      (command == Command.UNDO ? undone : past).push(draft);
    } else if (!next.text().equals(draft.text())) {
      remember();
    }
    boolean dictated =
        command == Command.TYPE || command == Command.TYPE_INTO || command == Command.SPELL;
    int from = draft.start() + (next.text().startsWith(" ", draft.start()) ? 1 : 0);
    lastDictated =
        dictated
            ? Optional.of(next.select(Math.min(from, next.end()), next.end()))
            : Optional.empty();
    draft = next;
  }

  /** The app or a keyboard changed the text. Undo can take that back too. */
  public void follow(String text) {
    if (!text.equals(draft.text())) {
      remember();
      lastDictated = Optional.empty();
      draft = Draft.of(text);
    }
  }

  private void remember() {
    past.push(draft);
    undone.clear();
    if (past.size() > MAX_UNDO) {
      past.removeLast();
    }
  }
}
