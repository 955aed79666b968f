package org.sayso.core.ava;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;
import org.sayso.core.text.LocaleCodes;

/**
 * Tells which controls delete, pay, send, call or sign out, from their labels and ids. An app's
 * language need not be its user's, and a screen doesn't say what it is, so labels are checked
 * against the words of every language.
 */
public final class RiskyWords {
  private static final String TOPIC = "risky-words";
  private static final AvaFile ENGLISH = AvaFile.builtIn(TOPIC);
  private static final RiskyWords BUILT_IN = new RiskyWords(List.of(ENGLISH));

  /** Longer text is prose, in which "post" or "clear" says nothing about what a tap does. */
  private static final int MAX_LABEL_WORDS = 12;

  /** A button that shows nothing but a price buys something, in any language. */
  private static final Pattern PRICE =
      Pattern.compile("\\s*(\\p{Sc}\\s?\\d[\\d.,]*|\\d[\\d.,]*\\s?\\p{Sc})(\\s?/\\s?\\p{L}+)?\\s*");

  private static final String PAYING = "risky.pay";

  /** English and the user's own language, whose words always count. */
  private final RiskList certain;

  private RiskyWords(List<AvaFile> certain) {
    this.certain = new RiskList(certain);
  }

  /** Read only once a label is checked. */
  private static final class AllLanguages {
    static final RiskList WORDS =
        new RiskList(
            LocaleCodes.WITH_SOURCES.stream()
                .map(locale -> AvaFile.bundled(locale, TOPIC))
                .collect(toList()));
  }

  public static RiskyWords builtIn() {
    return BUILT_IN;
  }

  /** For someone whose own language has these risky words. */
  public static RiskyWords forSpeakerOf(AvaFile words) {
    return new RiskyWords(List.of(ENGLISH, words));
  }

  /** The kinds of harm that the node's title, text or id speaks of; empty for most nodes. */
  public Set<String> risksOf(Node node) {
    View view = node.view();
    Set<String> risks = certain.risksOf(node.idWords(), false);
    for (String label :
        view.isEditable() ? List.<String>of() : List.of(node.title(), view.text())) {
      List<String> words = Folding.words(label);
      boolean mayBeEnglish = label.chars().noneMatch(c -> c > 'z' && Character.isLetter(c));
      risks.addAll(
          risksOf(words.subList(0, Math.min(words.size(), MAX_LABEL_WORDS)), mayBeEnglish));
    }
    if (node.is(Trait.CLICKABLE) && !view.isEditable() && PRICE.matcher(node.title()).matches()) {
      risks.add(PAYING);
    }
    return risks;
  }

  /** The kinds of harm that any of the words speak of. */
  public Set<String> risksOf(List<String> foldedWords) {
    return risksOf(foldedWords, true);
  }

  private Set<String> risksOf(List<String> words, boolean mayBeEnglish) {
    Set<String> risks = certain.risksOf(words, false);
    return risks.isEmpty() && !words.isEmpty()
        ? AllLanguages.WORDS.risksOf(words, mayBeEnglish)
        : risks;
  }
}
