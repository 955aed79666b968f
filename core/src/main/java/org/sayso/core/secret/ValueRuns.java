package org.sayso.core.secret;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/**
 * Finds runs of like controls whose words a program dealt out, as it does recovery words and backup
 * codes. A menu's entries were written one by one, and differ in form.
 */
final class ValueRuns {
  /** Half of the shortest recovery phrase, since the rest may be scrolled away. */
  private static final int MIN_WORDS = 6;

  /** Up to three labels are of one length by chance, unless they are in groups too. */
  private static final int MIN_CODES = 4;

  private static final int MIN_GROUPED_CODES = 2;

  /** One word: after its number, or in small letters, as labels are not. */
  private static final Pattern WORD = Pattern.compile("\\d{1,2}[.):]?\\s*[\\p{L}\\p{M}]+|\\p{Ll}+");

  private static final Pattern CODE = Pattern.compile("[A-Z0-9 -]{8,}|[a-z0-9 -]{8,}");
  private static final Pattern GROUPED = Pattern.compile("(x{3,})(?:-\\1)+");
  private static final Pattern CHARACTER = Pattern.compile("[^ -]");

  private ValueRuns() {}

  static List<Node> on(Screen screen) {
    List<Node> values = new ArrayList<>();
    for (List<Node> run :
        screen.nodes().stream()
            .filter(node -> node.takesTaps() && !node.title().isEmpty() && !Secrets.isField(node))
            .filter(node -> !node.isToggle() && !node.isTab())
            .collect(groupingBy(ValueRuns::kindOf))
            .values()) {
      List<Node> words =
          run.stream().filter(control -> WORD.matcher(control.label()).matches()).collect(toList());
      if (fills(words, run, MIN_WORDS)) {
        values.addAll(words);
      }
      run.stream()
          .filter(control -> CODE.matcher(control.title()).matches())
          .collect(groupingBy(control -> CHARACTER.matcher(control.title()).replaceAll("x")))
          .forEach(
              (form, codes) -> {
                if (fills(
                    codes, run, GROUPED.matcher(form).matches() ? MIN_GROUPED_CODES : MIN_CODES)) {
                  values.addAll(codes);
                }
              });
    }
    return values;
  }

  private static List<Object> kindOf(Node control) {
    return List.of(control.view().className(), control.depth());
  }

  /** Whether enough of them differ, and they are most of the run: "Copy" may stand among them. */
  private static boolean fills(List<Node> alike, List<Node> run, int minimum) {
    return 2 * alike.size() > run.size()
        && alike.stream().map(ValueRuns::withoutItsNumber).distinct().count() >= minimum;
  }

  /** "5 minutes" and "10 minutes" are one word with two numbers. */
  private static String withoutItsNumber(Node control) {
    return control.label().replaceFirst("^\\d{1,2}\\W+", "");
  }
}
