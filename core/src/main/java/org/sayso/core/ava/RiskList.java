package org.sayso.core.ava;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Prefixes;

/** The risky words of some languages, ready to be found in a text. */
final class RiskList {
  /** Everyday English words that look like risky words of another language. */
  private static final String FALSE_FRIENDS = "harmless.words";

  private record Risk(String kind, boolean stem, boolean accented) {}

  private final Prefixes<List<Risk>> risks = new Prefixes<>();
  private final Set<String> falseFriends = new HashSet<>();

  RiskList(List<AvaFile> files) {
    for (AvaFile file : files) {
      for (AvaFile.Intent entry : file.intents()) {
        for (String phrase : entry.phrases()) {
          if (entry.id().equals(FALSE_FRIENDS)) {
            falseFriends.add(Folding.fold(phrase));
          } else {
            risks
                .add(Folding.fold(phrase), new ArrayList<>())
                .add(new Risk(entry.id(), phrase.endsWith("*"), !Folding.isAscii(phrase)));
          }
        }
      }
    }
  }

  /**
   * If the words {@code mayBeEnglish}, a false friend counts only as part of a longer risky phrase,
   * or as a whole label that is spelled as the risky word is: "Sat" may be Turkish for "sell", but
   * "Sat 12 May" is not, and "Go" is not the Vietnamese "Gỡ".
   */
  Set<String> risksOf(List<String> words, boolean mayBeEnglish) {
    String text = String.join(" ", words);
    Set<String> harmless = mayBeEnglish ? falseFriends : Set.of();
    Set<String> kinds = new TreeSet<>();
    for (int at = 0; at < text.length(); at++) {
      // Korean runs its compounds together, though it has spaces.
      if (!Folding.isBoundary(text, at) && !Folding.isHangul(text.charAt(at))) {
        continue;
      }
      for (Prefixes.Found<List<Risk>> found : risks.at(text, at)) {
        int space = text.indexOf(' ', found.end());
        boolean friend = harmless.contains(text.substring(at, space < 0 ? text.length() : space));
        for (Risk risk : found.meaning()) {
          boolean excused = friend && (risk.accented || found.end() - at < text.length());
          if (!excused && (risk.stem || Folding.isBoundary(text, found.end()))) {
            kinds.add(risk.kind);
          }
        }
      }
    }
    return kinds;
  }
}
