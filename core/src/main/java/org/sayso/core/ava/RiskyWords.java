package org.sayso.core.ava;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;

/** Tells which controls delete, pay, send, call or sign out, from their labels and ids. */
public final class RiskyWords {
  private static final RiskyWords BUILT_IN = new RiskyWords(AvaFile.builtIn("risky-words"));

  /** Longer text is prose, in which "post" or "clear" says nothing about what a tap does. */
  private static final int MAX_LABEL_WORDS = 12;

  private final Map<String, String> riskByPaddedPhrase = new LinkedHashMap<>();

  public RiskyWords(AvaFile words) {
    for (AvaFile.Intent risk : words.intents()) {
      risk.phrases()
          .forEach(phrase -> riskByPaddedPhrase.put(" " + Folding.fold(phrase) + " ", risk.id()));
    }
  }

  public static RiskyWords builtIn() {
    return BUILT_IN;
  }

  /** The kinds of harm that the node's title, text or id speaks of; empty for most nodes. */
  public Set<String> risksOf(Node node) {
    Set<String> risks = new TreeSet<>(risksOf(Folding.idWords(node.view().idName())));
    if (!node.view().isEditable()) {
      risks.addAll(risksOf(Folding.words(node.title())));
      risks.addAll(risksOf(Folding.words(node.view().text())));
    }
    return risks;
  }

  public Set<String> risksOf(List<String> foldedWords) {
    String padded =
        " "
            + String.join(
                " ", foldedWords.subList(0, Math.min(foldedWords.size(), MAX_LABEL_WORDS)))
            + " ";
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
