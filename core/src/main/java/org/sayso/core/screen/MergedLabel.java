package org.sayso.core.screen;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes apart a description into which a toolkit has merged several texts. Flutter puts each on a
 * line, and gives a tab one more that says "Tab 2 of 3" in the app's language. React Native, and
 * many apps by hand, join them with commas.
 */
public final class MergedLabel {
  /** A line that starts in lower case only carries on the one before. */
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\n\\s*+(?!\\p{Ll})");

  private static final Pattern SEPARATOR = Pattern.compile("[,،;]\\s|[，、·•|]");
  private static final Pattern TWO_NUMBERS =
      Pattern.compile(
          "[^\\p{Nd}]{0,20}(\\p{Nd}{1,2})[^\\p{Nd}]{1,20}(\\p{Nd}{1,2})[^\\p{Nd}]{0,20}");

  /** Longer labels are prose. */
  private static final int MAX_LENGTH = 500;

  private MergedLabel() {}

  /** The lines of the node's own label, without a tab's count. */
  public static List<String> lines(Node node) {
    List<String> lines = allLines(node);
    return lines.size() < 2
        ? lines
        : lines.stream().filter(line -> !countsTabs(line, node)).collect(toList());
  }

  /** Whether its description says which of its siblings it is. */
  public static boolean announcesATab(Node node) {
    return lines(node).size() < allLines(node).size();
  }

  /** What stands between the commas or bullets of one line. */
  public static List<String> fields(String line) {
    return List.of(SEPARATOR.split(line, -1));
  }

  private static List<String> allLines(Node node) {
    String label = node.view().ownLabel().trim();
    if (label.isEmpty()) {
      return List.of();
    }
    return label.length() > MAX_LENGTH || label.indexOf('\n') < 0
        ? List.of(label)
        : List.of(LINE_BREAK.split(label, -1));
  }

  /**
   * In any language: two numbers, of which the next or previous sibling's differs in one, by one.
   */
  private static boolean countsTabs(String line, Node node) {
    Matcher own = TWO_NUMBERS.matcher(line);
    if (!own.matches() || ScreenIdentity.showsATime(line) || !countsAll(own, node)) {
      return false;
    }
    return node.neighbours().stream()
        .filter(other -> other.bounds().isLevelWith(node.bounds()) || node.isTab())
        .flatMap(other -> allLines(other).stream())
        .map(TWO_NUMBERS::matcher)
        .anyMatch(other -> other.matches() && apart(own, other, 1) + apart(own, other, 2) == 1);
  }

  private static boolean countsAll(Matcher numbers, Node node) {
    Node bar = node.parent();
    return bar != null
        && (node.isTab()
            || Math.max(number(numbers, 1), number(numbers, 2)) == bar.children().size());
  }

  private static int apart(Matcher one, Matcher other, int group) {
    return Math.abs(number(one, group) - number(other, group));
  }

  private static int number(Matcher numbers, int group) {
    return Integer.parseInt(requireNonNull(numbers.group(group)));
  }
}
