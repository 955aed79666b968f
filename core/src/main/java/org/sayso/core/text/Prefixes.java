package org.sayso.core.text;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the listed strings that start at some place in a text, wherever its words may end. */
public final class Prefixes<T> {
  /** What a listed string stands for, and where in the text it ends. */
  public record Found<T>(T meaning, int end) {}

  private final NavigableMap<String, T> meanings = new TreeMap<>();
  private int longest;

  /** The first meaning given for a string stands, and is returned. */
  public T add(String listed, T meaning) {
    longest = Math.max(longest, listed.length());
    return meanings.computeIfAbsent(listed, unused -> meaning);
  }

  /** The longest first. */
  public List<Found<T>> at(String text, int from) {
    List<Found<T>> found = new ArrayList<>();
    for (int length = Math.min(longest, text.length() - from); length > 0; ) {
      // No listed prefix can be longer than what the text shares with its neighbour in order.
      String start = text.substring(from, from + length);
      Map.Entry<String, T> nearest = meanings.floorEntry(start);
      if (nearest == null) {
        break;
      }
      String listed = nearest.getKey();
      int shared = Strings.commonPrefix(listed, start).length();
      boolean whole = shared > 0 && shared == listed.length();
      if (whole) {
        found.add(new Found<>(nearest.getValue(), from + shared));
      }
      length = whole ? shared - 1 : shared;
    }
    return found;
  }
}
