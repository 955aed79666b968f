package org.sayso.engine.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.TextRange;
import org.sayso.engine.language.TextRange.Place;
import org.sayso.engine.language.TextRange.Unit;
import org.sayso.engine.language.TextRanges;
import org.sayso.engine.language.Words;

/** One field's draft, and the way back through its earlier states. */
public final class Editor {
  private static final int MAX_UNDO = 50;

  private static final Set<Command> DICTATING =
      EnumSet.of(Command.TYPE, Command.TYPE_INTO, Command.TYPE_IN, Command.SPELL, Command.PASTE);

  private final Language language;
  private final FieldFormat format;
  private final Deque<Draft> past = new ArrayDeque<>();
  private final Deque<Draft> undone = new ArrayDeque<>();
  private Draft draft;
  private String clipboard;

  /** Whether a command has put the cursor where it is. Until then it is taken to be at the end. */
  private boolean cursorPlaced;

  /** Where the last dictated words stand, which "that" refers to; empty after any other edit. */
  private Optional<Draft> lastDictated = Optional.empty();

  Editor(Language language, FieldFormat format, String text, String clipboard) {
    this.language = language;
    this.format = format;
    this.clipboard = clipboard;
    draft = Draft.of(text);
  }

  /** Takes over the text and the history of the same field's earlier editor. */
  void resume(Editor earlier) {
    past.addAll(earlier.past);
    undone.addAll(earlier.undone);
    draft = earlier.draft;
    cursorPlaced = earlier.cursorPlaced;
    lastDictated = earlier.lastDictated;
  }

  public Draft draft() {
    return draft;
  }

  public FieldFormat format() {
    return format;
  }

  String clipboard() {
    return clipboard;
  }

  /** What the command would make of the draft; nothing if it can't be done to this text. */
  public Optional<Draft> preview(ParsedCommand parsed) {
    int count = parsed.number().orElse(1);
    Direction direction = parsed.directionOr(Direction.RIGHT);
    int way = direction == Direction.LEFT || direction == Direction.UP ? -count : count;
    return switch (parsed.command()) {
      case TYPE, TYPE_INTO, TYPE_IN -> type(parsed.get(Slot.TEXT), parsed.has(Slot.TARGET));
      case SPELL -> language.dictation().spell(parsed.get(Slot.TEXT)).map(draft::insert);
      case NEW_LINE -> Optional.of(draft.insert("\n"));
      case INSERT_BEFORE ->
          named(parsed)
              .map(found -> dictate(found.moveTo(found.start()), parsed.get(Slot.REPLACEMENT)));
      case INSERT_AFTER ->
          named(parsed)
              .map(found -> dictate(found.moveTo(found.end()), parsed.get(Slot.REPLACEMENT)));
      case BACKSPACE -> Optional.of(toDelete(Unit.CHARACTER, parsed.number()).insert(""));
      case DELETE_WORD -> Optional.of(toDelete(Unit.WORD, parsed.number()).cut());
      case DELETE_THAT, DELETE_TEXT, CUT -> namedOrThat(parsed).map(found -> delete(found, parsed));
      case CLEAR -> Optional.of(Draft.of(""));
      case REPLACE -> named(parsed).map(found -> found.insert(replacement(found, parsed)));
      case CAPITALIZE ->
          namedOrThat(parsed)
              .map(
                  found ->
                      found.insert(Dictation.capitalize(found.selection())).moveTo(draft.end()));
      case SELECT_ALL -> Optional.of(draft.select(0, draft.text().length()));
      case SELECT_WORD -> draft.select(new TextRange(Unit.WORD, Place.CURRENT, 0, 1));
      case SELECT_TEXT, COPY -> namedOrThat(parsed);
      case PASTE -> clipboard.isEmpty() ? Optional.empty() : Optional.of(paste());
      case UNSELECT -> Optional.of(draft.moveTo(draft.end()));
      case CURSOR_TO_START -> Optional.of(draft.moveTo(0));
      case CURSOR_TO_END -> Optional.of(Draft.of(draft.text()));
      case CURSOR_BEFORE -> named(parsed).map(found -> found.moveTo(found.start()));
      case CURSOR_AFTER -> named(parsed).map(found -> found.moveTo(found.end()));
      case CURSOR_BY_CHARACTERS ->
          Optional.of(
              draft.moveTo(
                  direction.isVertical() && !parsed.number().isPresent()
                      ? draft.stepLines(way)
                      : draft.step(Unit.CHARACTER, way)));
      case CURSOR_BY_WORDS -> Optional.of(draft.moveTo(draft.step(Unit.WORD, way)));
      case CURSOR_BY_LINES -> Optional.of(draft.moveTo(draft.stepLines(way)));
      case UNDO -> Optional.ofNullable(past.peek());
      case REDO -> Optional.ofNullable(undone.peek());
      default -> throw new IllegalArgumentException(parsed.command() + " is no edit");
    };
  }

  /** A value replaces the one that was there, unless the user is still working on that one. */
  private Optional<Draft> type(Words said, boolean fieldNamed) {
    Optional<String> value = format.value(said);
    if (value.isPresent()
        && format.replaces(draft.text())
        && (fieldNamed || !cursorPlaced || format.isWhole())) {
      return value.map(Draft::of);
    }
    if (value.isPresent() && format.continues(draft.insert("").text())) {
      return value.map(draft::insert);
    }
    return format.objectionToText().isPresent()
        ? Optional.empty()
        : Optional.of(dictate(draft, said));
  }

  /** A sentence starts with a capital. Words that start a field may be a search or a name. */
  private Draft dictate(Draft at, Words said) {
    Dictation.Piece piece = language.dictation().transcribeSentences(said);
    boolean opens =
        at.start() == 0
            && format.declared() == InputType.Kind.MULTILINE
            && TextUnits.endsASentence(piece.text());
    return at.dictate(opens || at.followsASentence() ? piece.capitalized() : piece);
  }

  private Draft paste() {
    return draft.dictate(new Dictation.Piece(clipboard, false, false));
  }

  /** A recogniser writes no capitals, so a word that it heard for "Tuesday" passes its own on. */
  private String replacement(Draft found, ParsedCommand parsed) {
    Words said = parsed.get(Slot.REPLACEMENT);
    Dictation.Piece piece = language.dictation().transcribe(said);
    if (format.objectionToText().isPresent()) {
      return language.dictation().compact(said);
    }
    boolean lostItsCapital =
        Character.isUpperCase(found.selection().codePointAt(0))
            && parsed.get(Slot.TEXT).source().codePoints().noneMatch(Character::isUpperCase);
    return (lostItsCapital ? piece.capitalized() : piece).text();
  }

  /** The selection, unless a count was said. */
  private Draft toDelete(Unit unit, OptionalInt count) {
    return draft.hasSelection() && !count.isPresent()
        ? draft
        : draft.select(draft.moveTo(draft.end()).step(unit, -count.orElse(1)), draft.end());
  }

  private Draft delete(Draft found, ParsedCommand parsed) {
    Unit unit =
        parsed.has(Slot.TEXT)
            ? range(parsed.get(Slot.TEXT)).map(TextRange::unit).orElse(Unit.WORD)
            : Unit.WORD;
    return switch (unit) {
      case CHARACTER -> found.insert("");
      case WORD, SENTENCE -> found.cut();
      case LINE, PARAGRAPH -> found.cutLines();
    };
  }

  /** By its place, by its words, or by the words at its two ends. */
  private Optional<Draft> named(ParsedCommand parsed) {
    Words said = parsed.get(Slot.TEXT);
    Optional<TextRange> range = range(said);
    if (range.isPresent()) {
      return draft.select(range.get());
    }
    Optional<Draft> found = draft.find(said, language);
    for (TextRanges.Ends ends : language.grammar().ranges().ends(said)) {
      found = found.isPresent() ? found : between(ends);
    }
    return found;
  }

  private Optional<TextRange> range(Words said) {
    return language
        .grammar()
        .ranges()
        .read(said)
        // "Line" alone may be a word of the text.
        .filter(range -> range.place() != Place.UNSTATED || !draft.find(said, language).isPresent())
        // Right after dictating, the last word is the last that was said, wherever it stands.
        .map(
            range ->
                range.place() == Place.LAST && range.unit() == Unit.WORD && lastDictated.isPresent()
                    ? new TextRange(Unit.WORD, Place.PREVIOUS, 0, range.count())
                    : range);
  }

  private Optional<Draft> between(TextRanges.Ends ends) {
    return draft
        .find(ends.first(), language)
        .flatMap(
            first ->
                new Draft(draft.text().substring(first.end()), 0, 0)
                    .find(ends.last(), language)
                    .map(last -> draft.select(first.start(), first.end() + last.end())));
  }

  private Optional<Draft> namedOrThat(ParsedCommand parsed) {
    return parsed.has(Slot.TEXT)
        ? named(parsed)
        : draft.hasSelection() ? Optional.of(draft) : lastDictated;
  }

  /** Makes a preview the draft. */
  public void commit(ParsedCommand parsed, Draft next) {
    Command command = parsed.command();
    if (command == Command.COPY || command == Command.CUT) {
      clipboard = namedOrThat(parsed).map(Draft::selection).orElse(clipboard);
    }
    if (command == Command.UNDO || command == Command.REDO) {
      (command == Command.UNDO ? past : undone).pop();
      (command == Command.UNDO ? undone : past).push(draft);
    } else if (!next.text().equals(draft.text())) {
      remember();
    }
    boolean replacedAll = !next.text().startsWith(draft.text().substring(0, draft.start()));
    int from =
        replacedAll ? 0 : draft.start() + (next.text().startsWith(" ", draft.start()) ? 1 : 0);
    lastDictated =
        DICTATING.contains(command)
            ? Optional.of(next.select(Math.min(from, next.end()), next.end()))
            : Optional.empty();
    cursorPlaced = true;
    draft = next;
  }

  /** The field made this of the last edit, and it is what an undo takes back. */
  public void settle(String shown) {
    if (!shown.equals(draft.text())) {
      lastDictated = Optional.empty();
      draft = Draft.of(shown);
    }
  }

  /** The app or a keyboard changed the text. Undo can take that back too. */
  void follow(String text) {
    if (!text.equals(draft.text())) {
      remember();
      settle(text);
      cursorPlaced = false;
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
