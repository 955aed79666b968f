package org.sayso.engine.share;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Sightings;

/** Finds the codes and amounts that an app spreads over several views, each harmless alone. */
final class SplitSecrets {
  /** A bare number, currency sign or letter. A keypad's keys can't be told from these. */
  private static final Pattern LONE_PIECE =
      Pattern.compile(
          "(?=.*[\\p{Nd}\\p{Sc}])\\P{L}*|\\P{L}*[\\p{Lu}\\p{Ll}]\\P{L}*", Pattern.DOTALL);

  /** Codes are printed in groups of up to five. */
  private static final Pattern GROUP = Pattern.compile("[A-Z0-9-]{1,5}|[a-z0-9-]{1,5}");

  private static final Pattern ONE_WORD = Pattern.compile("[A-Za-z0-9-]+");

  private SplitSecrets() {}

  static Set<Node> on(Screen screen) {
    Set<Node> parts = new HashSet<>();
    List<Node> groups = new ArrayList<>();
    String before = "";
    for (Node node : screen.nodes()) {
      String text = node.view().text().trim();
      String label = text.isEmpty() ? node.view().description().trim() : text;
      if (label.isEmpty() || label.length() > Sightings.MAX_WORDS_LENGTH) {
        continue;
      }
      boolean shown = !node.view().isEditable() && !PersonalContent.isButtonOrIcon(node);
      if (LONE_PIECE.matcher(label).matches()
          || (shown && ONE_WORD.matcher(text).matches() && Secrets.namesACode(before))) {
        parts.add(node);
      }
      if (shown && GROUP.matcher(label).matches()) {
        groups.add(node);
      } else {
        moveIfSecret(groups, parts);
      }
      before = label;
    }
    moveIfSecret(groups, parts);
    return parts;
  }

  private static void moveIfSecret(List<Node> groups, Set<Node> parts) {
    if (Secrets.mayBeIn(joined(groups, "-")) || Secrets.mayBeIn(joined(groups, ""))) {
      parts.addAll(groups);
    }
    groups.clear();
  }

  private static String joined(List<Node> groups, String between) {
    return groups.stream().map(node -> node.view().ownLabel().trim()).collect(joining(between));
  }
}
