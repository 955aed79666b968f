package org.sayso.desktop.adb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.sayso.engine.drive.UnsupportedActionException;

/** Shell commands that type into the focused field. */
final class TypingCommands {
  /** What the virtual keyboard's character map is sure to hold. A tab would move the focus. */
  private static final Pattern TYPABLE = Pattern.compile("[ -~]*");

  /** {@code input text} turns "%s" into a space and has no escape, so the two go separately. */
  private static final Pattern INSIDE_PERCENT_S = Pattern.compile("(?<=%)(?=s)");

  /** Keys are sent one by one, and more than this would take minutes. */
  private static final int MAX_KEYS = 2_000;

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

  /** Keeps the start that both texts share, so a field may hold what adb couldn't type. */
  static List<String> edit(String before, String after, int cursor) {
    int mismatch = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int kept = mismatch < 0 ? before.length() : mismatch;
    List<String> commands = new ArrayList<>(toEnd(before));
    commands.addAll(press("DEL", keysOver(before.substring(kept))));
    commands.addAll(type(after.substring(kept)));
    commands.addAll(press("DPAD_LEFT", keysOver(after.substring(cursor))));
    return commands;
  }

  /**
   * End goes only to the end of a line as drawn, and an arrow key past the text leaves the field.
   * Control-End has neither fault, but needs Android 13.
   */
  private static List<String> toEnd(String text) {
    return text.isEmpty()
        ? List.of()
        : List.of(
            "{ [ \"$(getprop ro.build.version.sdk)\" -lt 33 ]"
                + " || input keycombination KEYCODE_CTRL_LEFT KEYCODE_MOVE_END; }",
            "input keyevent KEYCODE_MOVE_END");
  }

  /** One key crosses a whole emoji or accented letter, however many characters it is made of. */
  private static int keysOver(String text) {
    return (int) Pattern.compile("\\X").matcher(text).results().count();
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
