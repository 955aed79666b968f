package org.sayso.desktop.adb;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.TextChange;
import org.sayso.engine.drive.UnsupportedActionException;

/** Shell commands that type into the focused field. */
final class TypingCommands {
  /** What the virtual keyboard's character map is sure to hold. A tab would move the focus. */
  private static final Pattern TYPABLE = Pattern.compile("[ -~]*");

  /** {@code input text} turns "%s" into a space and has no escape, so the two go separately. */
  private static final Pattern INSIDE_PERCENT_S = Pattern.compile("(?<=%)(?=s)");

  /** Keys are sent one by one, and more than this would take minutes. */
  private static final int MAX_KEYS = 2_000;

  /** Fewer characters than a line of any field holds, so that its lines are never undercounted. */
  private static final int MIN_LINE_LENGTH = 10;

  private TypingCommands() {}

  static List<String> type(String text) {
    if (text.contains("\n")) {
      // A dump doesn't tell fields of one line from others.
      throw new UnsupportedActionException(
          "I can't type a line break over adb, because Enter might send the text.");
    }
    if (!TYPABLE.matcher(text).matches()) {
      throw new UnsupportedActionException(
          "Over adb I can only type unaccented letters, digits and punctuation.");
    }
    checkLength(text.length());
    return INSIDE_PERCENT_S
        .splitAsStream(text)
        .filter(piece -> !piece.isEmpty())
        .map(piece -> "input text " + Adb.quote(piece))
        .toList();
  }

  /** Walks to what differs and changes only that, so the rest may be what adb couldn't type. */
  static List<String> edit(String before, Action.SetText edit) {
    var change = TextChange.between(before, edit);
    int typedTo = change.start() + change.inserted().length();
    List<String> commands = new ArrayList<>(toEnd(before));
    if (change.isEmpty()) {
      commands.addAll(move(before, before.length(), edit.selectionEnd()));
      return commands;
    }
    commands.addAll(move(before, before.length(), change.end()));
    commands.addAll(press("DEL", keysOver(before.substring(change.start(), change.end()))));
    commands.addAll(type(change.inserted()));
    commands.addAll(move(edit.text(), typedTo, edit.selectionEnd()));
    return commands;
  }

  private static List<String> move(String text, int from, int to) {
    if (from != to && Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
      // The arrow keys go by where letters are drawn, and not by their order.
      throw new UnsupportedActionException(
          "Over adb I can only change the end of text that runs from right to left.");
    }
    return press(
        to < from ? "DPAD_LEFT" : "DPAD_RIGHT",
        keysOver(text.substring(Math.min(from, to), Math.max(from, to))));
  }

  /**
   * End goes only to the end of a line as drawn, and an arrow key past the text leaves the field.
   * Control-End has neither fault, but needs Android 13. Before that, Page Down finds the last
   * line.
   */
  private static List<String> toEnd(String text) {
    if (text.isEmpty()) {
      return List.of();
    }
    int lines = (int) text.lines().count() + text.length() / MIN_LINE_LENGTH;
    return List.of(
        "if [ \"$(getprop ro.build.version.sdk)\" -lt 33 ]; then "
            + press("PAGE_DOWN", lines).get(0)
            + "; else input keycombination KEYCODE_CTRL_LEFT KEYCODE_MOVE_END; fi",
        "input keyevent KEYCODE_MOVE_END");
  }

  private static int keysOver(String text) {
    return TextChange.characters(text).size();
  }

  static List<String> press(String key, int times) {
    checkLength(times);
    return times == 0 ? List.of() : List.of("input keyevent" + (" KEYCODE_" + key).repeat(times));
  }

  private static void checkLength(int keys) {
    if (keys > MAX_KEYS) {
      throw new UnsupportedActionException("That is too much text to change over adb.");
    }
  }
}
