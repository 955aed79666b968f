package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;

/** One way to call an element, in the forms that are compared with what was heard. */
public final class Name {
  /** Where a name comes from, which decides how far it is trusted. */
  public enum Source {
    /** The element's own text, description or hint. */
    LABEL,
    /** The words inside a container, or beside a field or switch that has none of its own. */
    BORROWED,
    ID
  }

  private final Source source;
  private final List<String> words;
  private final String key;
  private final Sounds sounds;
  private @Nullable List<String> bySound;

  public Name(Source source, List<String> words, Sounds sounds) {
    this.source = source;
    this.words = words;
    this.key = Sounds.key(words);
    this.sounds = sounds;
  }

  /** A name for each way to read the words aloud. */
  public static List<Name> readings(Source source, Words words, Sounds sounds) {
    // A button that says "Euro" comes before one that says "€".
    Source trust =
        words.size() == 1 && Words.isSymbol(words.folded().get(0)) ? Source.BORROWED : source;
    return sounds.readings(words.folded()).stream()
        .map(reading -> new Name(trust, reading, sounds))
        .collect(toList());
  }

  /** The same for what was said, where a symbol that was heard is never dropped. */
  public static List<Name> heard(Words words, Sounds sounds) {
    List<Name> readings = readings(Source.LABEL, words, sounds);
    return words.size() > 1 && !readings.isEmpty() ? readings.subList(0, 1) : readings;
  }

  /** "07" is said as "seven". */
  public static String withoutLeadingZeros(String word) {
    if (!word.startsWith("0") || !Numbers.isDigits(word)) {
      return word;
    }
    String rest = CharMatcher.is('0').trimLeadingFrom(word);
    return rest.isEmpty() ? "0" : rest;
  }

  public Source source() {
    return source;
  }

  /** Folded, with numbers as digits. */
  public List<String> words() {
    return words;
  }

  /** Equal for names that differ only in how they are written. */
  public String key() {
    return key;
  }

  /** Whether this, as it was heard, could be {@code written}. */
  public boolean soundsLike(Name written) {
    List<String> a = bySound();
    List<String> b = written.bySound();
    if (a.size() == b.size()) {
      return IntStream.range(0, a.size()).allMatch(at -> Sounds.alike(a.get(at), b.get(at)));
    }
    return written.soundsTheSameAs(this);
  }

  /** Whether nobody could tell this from what was heard, as with "mail" and "male". */
  public boolean soundsTheSameAs(Name heard) {
    List<String> a = heard.bySound();
    // Digits may be read one by one, but never so that "15" takes the place of "1.5".
    return (a.size() > bySound().size() ? String.join("", a) : Sounds.key(a))
        .equals(Sounds.key(bySound()));
  }

  public List<String> bySound() {
    if (bySound == null) {
      bySound = sounds.bySound(words);
    }
    return bySound;
  }
}
