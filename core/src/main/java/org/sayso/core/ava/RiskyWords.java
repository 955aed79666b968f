package org.sayso.core.ava;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/** Tells which controls delete, pay, send, call or sign out, from their labels and ids. */
public final class RiskyWords {
  private static final RiskyWords BUILT_IN = new RiskyWords(AvaFile.builtIn("risky-words"));

  /** Longer text is prose, in which "post" or "clear" says nothing about what a tap does. */
  private static final int MAX_LABEL_WORDS = 12;

  /** A button that shows nothing but a price buys something, in any language. */
  private static final Pattern PRICE =
      Pattern.compile("\\s*(\\p{Sc}\\s?\\d[\\d.,]*|\\d[\\d.,]*\\s?\\p{Sc})(\\s?/\\s?\\p{L}+)?\\s*");

  private static final String PAYING = "risky.pay";

  private final Map<String, String> riskByPaddedPhrase = new LinkedHashMap<>();

  public RiskyWords(AvaFile words) {
    for (AvaFile.Intent risk : words.intents()) {
      risk.phrases()
          .forEach(
              phrase ->
                  riskByPaddedPhrase.put(
                      " " + Folding.fold(phrase) + (phrase.endsWith("*") ? "" : " "), risk.id()));
    }
  }

  public static RiskyWords builtIn() {
    return BUILT_IN;
  }

  /** The kinds of harm that the node's title, text or id speaks of; empty for most nodes. */
  public Set<String> risksOf(Node node) {
    View view = node.view();
    Set<String> risks = risksOf(Folding.idWords(view.idName()));
    for (String label :
        view.isEditable() ? List.<String>of() : List.of(node.title(), view.text())) {
      List<String> words = Folding.words(label);
      risks.addAll(risksOf(words.subList(0, Math.min(words.size(), MAX_LABEL_WORDS))));
    }
    if (node.is(Trait.CLICKABLE) && !view.isEditable() && PRICE.matcher(node.title()).matches()) {
      risks.add(PAYING);
    }
    return risks;
  }

  /** The kinds of harm that any of the words speak of. */
  public Set<String> risksOf(List<String> foldedWords) {
    String padded = " " + String.join(" ", foldedWords) + " ";
    Set<String> risks = new TreeSet<>();
    riskByPaddedPhrase.forEach(
        (phrase, risk) -> {
          if (padded.contains(phrase)) {
            risks.add(risk);
          }
        });
    return risks;
  }
}
