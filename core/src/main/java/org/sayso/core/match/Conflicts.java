package org.sayso.core.match;

import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.sayso.core.ava.Opposites;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.text.Folding;

/** What rules a pair out, whatever else agrees. No weight can buy these off. */
public final class Conflicts {
  private final RiskyWords riskyWords;
  private final Map<Element, Set<String>> risks = new HashMap<>();

  public Conflicts(RiskyWords riskyWords) {
    this.riskyWords = riskyWords;
  }

  /** Whether their words show that they do different things. */
  public boolean inWords(Element old, Element now) {
    return !old.sharesNameWith(now)
        && (areOpposite(old, now) || areNumbered(old, now) || differInHarm(old, now));
  }

  private static boolean areOpposite(Element old, Element now) {
    return Opposites.differInSense(wordsOf(old), wordsOf(now));
  }

  private static Set<String> wordsOf(Element element) {
    return (element.isNamed() ? element.names.get(0) : element.idLabel).words;
  }

  /** "Room 3" is never "Room 4". Only a lone count, such as "3 unread", may be "4 unread". */
  private static boolean areNumbered(Element old, Element now) {
    if (!old.isNamed() || !now.isNamed() || old.sharesUniqueIdWith(now)) {
      return false;
    }
    ComparableLabel name = old.names.get(0);
    boolean isLoneCount =
        name.template.startsWith("#")
            && old.screen.templates.count(name.template) == 1
            && now.screen.templates.count(name.template) == 1;
    return name.differsInNumbersFrom(now.names.get(0))
        && name.hasLetters()
        && old.isControl()
        && old.kind != Element.Kind.FIELD
        && !isLoneCount;
  }

  /** Save never becomes Delete, nor Delete Save. An icon may lose the id that told its harm. */
  private boolean differInHarm(Element old, Element now) {
    return !risksOf(old).containsAll(risksOf(now))
        || (old.isNamed() && now.isNamed() && risksOf(now).isEmpty() && namesAHarm(old));
  }

  private boolean namesAHarm(Element element) {
    return !risksOf(element).isEmpty()
        && !riskyWords.risksOf(Folding.words(element.title.title())).isEmpty();
  }

  private Set<String> risksOf(Element element) {
    return risks.computeIfAbsent(
        element,
        unused -> Sets.union(riskyWords.risksOf(element.node), riskyWords.risksOf(element.title)));
  }

  /** Whether they are different people's. The bin beside Mum is not the bin beside the boss. */
  static boolean inOwner(Element old, Element now, BiPredicate<Element, Element> matched) {
    boolean oldIsOwned = old.screen.belongsToCaption(old);
    boolean nowIsOwned = now.screen.belongsToCaption(now);
    boolean twins = old.screen.hasTwin(old) || now.screen.hasTwin(now);
    // A text that occurs once is itself in any row, and a lone control may move out of a list.
    boolean standsAlone =
        (old.kind == Element.Kind.TEXT && old.sharesNameWith(now))
            || old.isInList() != now.isInList();
    if ((!oldIsOwned && !nowIsOwned) || (!twins && standsAlone)) {
      return false;
    }
    Element before = old.screen.captionOf(old).orElse(null);
    Element after = now.screen.captionOf(now).orElse(null);
    return (before == null || after == null)
        ? before != after
        : !before.sharesNameWith(after) && !matched.test(before, after);
  }
}
