package org.sayso.android.platform;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/**
 * The commands, button labels and replies that only the phone has, from a pack's {@code phone.ava}.
 */
public enum PhonePhrase {
  WAKE_PHRASE,
  UNLOCK,
  EMERGENCY,
  DIAL,
  ANSWER,
  HANG_UP,
  SPEAKER_ON,
  SPEAKER_OFF,
  LEARN,
  NAME_THAT,
  LABEL_ANSWER,
  LABEL_HANG_UP,
  LABEL_SPEAKER,
  SAY_LOCKED,
  SAY_PIN,
  SAY_DIAL,
  SAY_NAMED,
  SAY_TAP_FIRST,
  SAY_LEARNED,
  SAY_LEARNED_PART,
  SAY_CHANGED,
  SAY_CLEAR_FIRST,
  SAY_CANNOT,
  SAY_FAILED;

  public List<String> wordings(Language language) {
    return language.phrases("phone", name().toLowerCase(Locale.ROOT));
  }

  public String in(Language language) {
    return wordings(language).get(0);
  }

  public String in(Language language, Object value) {
    return in(language).replace("{0}", value.toString());
  }

  /** Whether the words are this phrase, with nothing but politeness around it. */
  public boolean is(Words said, Language language) {
    return language.grammar().withoutFiller(said).stream()
        .anyMatch(form -> after(form, language).filter(Words::isEmpty).isPresent());
  }

  /** What follows this phrase, if the words start with it. */
  public Optional<Words> after(Words said, Language language) {
    return wordings(language).stream()
        .map(wording -> Words.of(wording).folded())
        .filter(opening -> Collections.indexOfSubList(said.folded(), opening) == 0)
        .max(Comparator.comparingInt(List::size))
        .map(opening -> said.slice(opening.size(), said.size()));
  }
}
