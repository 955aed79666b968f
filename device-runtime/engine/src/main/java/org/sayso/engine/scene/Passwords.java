package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.View;
import org.sayso.engine.language.Terms;
import org.sayso.engine.language.Words;

/** Knows the fields that take a password. */
public final class Passwords {
  /** What programmers call one in an id, besides the language's own words. */
  private static final Set<String> IN_IDS = Set.of("pass", "passphrase", "passwd", "pw", "pwd");

  private Passwords() {}

  /** The fields that are named like one. "Show password" takes the mark off, but not the name. */
  public static List<Node> likelyFields(Scene scene) {
    List<String> names = scene.language().terms().passwordNames();
    return scene.elements().stream()
        .filter(
            element ->
                element.shape() == Shape.FIELD
                    && isCalled(element, names, scene.language().terms()))
        .map(UiElement::node)
        .collect(toList());
  }

  private static boolean isCalled(UiElement field, List<String> names, Terms terms) {
    View view = field.node().view();
    // A field without a name is titled by its text, and a note about a PIN is no password.
    boolean titledByProse =
        view.text().startsWith(field.title())
            && view.text().contains(" ")
            && !terms.readsLikeAHint(view);
    List<String> id = field.node().idWords();
    List<String> words =
        Stream.of(
                String.join(" ", id),
                view.hint(),
                view.description(),
                titledByProse ? "" : field.title())
            .flatMap(text -> Words.of(text).folded().stream())
            .collect(toList());
    return !Collections.disjoint(id, IN_IDS)
        || names.stream()
            .anyMatch(name -> Collections.indexOfSubList(words, Words.of(name).folded()) >= 0);
  }
}
