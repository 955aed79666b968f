package org.sayso.lexicon.packs;

import static java.util.stream.Collectors.toSet;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The scripts that a locale is written in. */
final class Scripts {
  private final Set<Integer> own;

  Scripts(String locale) {
    int[] codes = UScript.getCode(ULocale.forLanguageTag(locale.replace('_', '-')));
    own = codes == null ? Set.of() : Arrays.stream(codes).boxed().collect(toSet());
  }

  /** Whether all its letters are of the locale's own scripts. */
  boolean areThoseOf(String text) {
    return text.codePoints()
        .map(UScript::getScript)
        .allMatch(
            script ->
                script == UScript.COMMON
                    || script == UScript.INHERITED
                    || own.isEmpty()
                    || own.contains(script));
  }

  /**
   * The script of a phrase that is in the wrong one. Latin may stand beside any other, for names
   * and loans, and with {@code mayBeALoan} on its own.
   */
  Optional<String> foreignIn(String phrase, boolean mayBeALoan) {
    List<Integer> used =
        PackCheck.SLOT
            .matcher(phrase)
            .replaceAll("")
            .codePoints()
            .filter(Character::isLetter)
            .map(UScript::getScript)
            .filter(script -> script != UScript.COMMON && script != UScript.INHERITED)
            .boxed()
            .toList();
    boolean latinIsFine = mayBeALoan || !Collections.disjoint(used, own);
    return used.stream()
        .filter(script -> !own.isEmpty() && !own.contains(script))
        .filter(script -> script != UScript.LATIN || !latinIsFine)
        .findFirst()
        .map(UScript::getName);
  }
}
