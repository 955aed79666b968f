package org.sayso.engine.drive;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The smallest replacement that turns one text into another, so that a driver can leave the rest,
 * and its formatting, alone. It never splits an emoji or an accented letter.
 *
 * @param start the first UTF-16 unit of the old text that goes
 * @param end the first that stays again
 */
public record TextChange(int start, int end, String inserted) {
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Where words repeat, several changes give the same text. The one at the cursor is meant. */
  public static TextChange between(String before, Action.SetText edit) {
    List<String> old = characters(before);
    List<String> now = characters(edit.text());
    int shortest = Math.min(old.size(), now.size());
    int afterCursor = characters(edit.text().substring(edit.selectionEnd())).size();
    int tail = sharedTail(old, now, Math.min(shortest, afterCursor));
    int head = 0;
    while (head < shortest - tail && old.get(head).equals(now.get(head))) {
      head++;
    }
    tail = sharedTail(old, now, shortest - head);
    return new TextChange(
        String.join("", old.subList(0, head)).length(),
        String.join("", old.subList(0, old.size() - tail)).length(),
        String.join("", now.subList(head, now.size() - tail)));
  }

  private static int sharedTail(List<String> a, List<String> b, int limit) {
    int tail = 0;
    while (tail < limit && a.get(a.size() - 1 - tail).equals(b.get(b.size() - 1 - tail))) {
      tail++;
    }
    return tail;
  }

  /** Characters as a reader sees them, each of which one key crosses or deletes. */
  public static List<String> characters(String text) {
    List<String> characters = new ArrayList<>();
    for (Matcher found = CHARACTER.matcher(text); found.find(); ) {
      characters.add(found.group());
    }
    return characters;
  }

  public boolean isEmpty() {
    return start == end && inserted.isEmpty();
  }
}
