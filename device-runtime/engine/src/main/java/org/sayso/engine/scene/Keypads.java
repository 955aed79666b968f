package org.sayso.engine.scene;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;

/** The keys of a keyboard or a PIN pad, which are called "q" or "2 ABC". */
public final class Keypads {
  private static final int DIGITS = 10;

  private Keypads() {}

  public static boolean isKey(Node node) {
    return !characterOn(node).isEmpty();
  }

  /** Many PIN pads have no password field, and so can't be told from any other pad of digits. */
  public static boolean mayEnterASecret(Node tapped, Screen screen) {
    return isKey(tapped)
        && (screen.asksForPassword()
            || screen.nodes().stream()
                    .filter(Node::takesTaps)
                    .map(Keypads::characterOn)
                    .filter(key -> !key.isEmpty() && Character.isDigit(key.charAt(0)))
                    .collect(toSet())
                    .size()
                >= DIGITS);
  }

  private static String characterOn(Node node) {
    List<String> words = Folding.words(node.title());
    String first = words.isEmpty() ? "" : words.get(0);
    return first.length() == 1 && !Folding.isUnspaced(first.charAt(0)) ? first : "";
  }
}
