package org.sayso.engine.owner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.text.Folding;

/**
 * What tells one row, page or label from another, as digests of its lines. They are stored and
 * exported, so the way that they are made must not change.
 *
 * @param name empty if it has none
 * @param numbers those in its name, and its lines that give a card's or an account's number
 * @param details its other lasting lines, in order; a sentence starts with {@link #PROSE}
 * @param bracketed its numbers in brackets, which are counts or tell copies apart; empty if none
 * @param whole all of its lines, passing details included
 */
record Identity(
    String name, List<String> numbers, List<String> details, String bracketed, String whole) {
  static final Identity NONE = new Identity("", List.of(), List.of(), "", "");

  private static final String PROSE = "~";

  /** Speech drops accents and symbols, but a name may differ from the next in nothing else. */
  private static final Pattern NO_MARK = Pattern.compile("[^\\p{Mn}\\p{So}+]");

  private static final int NAME_DIGITS = 8;

  /** So short that many codes and words share each, and trying them all can't tell which it was. */
  private static final int SHORT_DIGITS = 4;

  private static final int CREDENTIAL_DIGITS = 2;

  /** More than show on any display. */
  private static final int MAX_DETAILS = 60;

  /** {@code name} are those of the {@code lines} that name it. */
  static Identity of(List<Line> name, List<Line> lines) {
    List<String> numbers = new ArrayList<>();
    List<String> details = new ArrayList<>();
    for (Line line : lines) {
      if (name.contains(line)) {
        String digits = line.asAName().lasting().replaceAll("\\P{Nd}", "");
        if (!digits.isEmpty() && !line.credential()) {
          numbers.add(digest(blurred(line.asAName(), digits), SHORT_DIGITS));
        }
      } else if (!line.isPassing() && details.size() < MAX_DETAILS) {
        String detail = digest(blurred(line, line.lasting()), SHORT_DIGITS);
        details.add(line.isProse() ? PROSE + detail : detail);
        if (line.hasANumber()) {
          numbers.add(detail);
        }
      }
    }
    String whole =
        lines.stream()
            .map(line -> blurred(name.contains(line) ? line.asAName() : line, line.text()))
            .collect(joining(" "));
    String bracketed = lines.stream().map(Line::bracketed).collect(joining());
    return new Identity(
        name.stream()
            .map(Line::asAName)
            .map(line -> digest(blurred(line, line.lasting()), NAME_DIGITS))
            .collect(joining()),
        numbers,
        details,
        bracketed.isEmpty() ? "" : digest(bracketed, SHORT_DIGITS),
        lines.stream().anyMatch(Line::credential) ? "" : digest(whole, SHORT_DIGITS));
  }

  /**
   * The words, or one short digest for a line with a secret. Every other digest is made from that
   * one, so together they give away no more. A code's digits play no part at all.
   */
  private static String blurred(Line line, String words) {
    if (line.credential()) {
      return digest(ScreenIdentity.maskNumbers(line.lasting()), CREDENTIAL_DIGITS);
    }
    return line.secret() ? digest(line.lasting(), SHORT_DIGITS) : words;
  }

  /** The lasting words of the lines, however they are ordered and split. */
  static String wordsOf(Stream<Line> lines) {
    return digest(
        lines
            .map(Line::asAName)
            .flatMap(line -> Folding.words(blurred(line, line.lasting())).stream())
            .sorted()
            .collect(joining(" ")),
        SHORT_DIGITS);
  }

  static String digest(String text, int digits) {
    String marks = NO_MARK.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
    return Bytes.sha256((Folding.fold(text) + marks).getBytes(UTF_8), digits);
  }

  Identity withoutWhole() {
    return new Identity(name, numbers, details, bracketed, "");
  }

  boolean isEmpty() {
    return name.isEmpty() && details.isEmpty();
  }

  boolean isNamesakeOf(Identity other) {
    return name.equals(other.name) && numbers.equals(other.numbers);
  }

  boolean hasVeryDetailsOf(Identity other) {
    return details.equals(other.details) && bracketed.equals(other.bracketed);
  }

  boolean saysJustTheSameAs(Identity other) {
    return !whole.isEmpty() && whole.equals(other.whole);
  }

  /** Whether it has each of the other's details, sentences aside. */
  boolean hasDetailsOf(Identity other) {
    return other.details.stream()
        .allMatch(line -> isProse(line) || details.contains(line) || name.startsWith(line));
  }

  /** Whether the other's name is one of its lines. A short digest is the start of a long one. */
  boolean mentions(Identity other) {
    return other.name.equals(name)
        || details.stream().anyMatch(line -> other.name.startsWith(line.replace(PROSE, "")));
  }

  /**
   * Whether a line was replaced by another, as a diff would show it. Lines that only come or go, as
   * they do with a scroll, are no conflict. Nor, unless {@code proseCounts}, is a line in the place
   * of a sentence.
   */
  boolean conflictsWith(Identity other, boolean proseCounts) {
    Map<String, String> theirs = other.gaps(details);
    return !shared(other.details).equals(other.shared(details))
        || gaps(other.details).entrySet().stream()
            .anyMatch(
                gap ->
                    theirs.containsKey(gap.getKey())
                        && (proseCounts
                            || !(isProse(gap.getValue()) || isProse(theirs.get(gap.getKey())))));
  }

  /** Whether it had details besides sentences, and the other has none of them. */
  boolean isMissingFrom(Identity other) {
    return !details.stream().allMatch(Identity::isProse) && shared(other.details).isEmpty();
  }

  private static boolean isProse(String line) {
    return line.startsWith(PROSE);
  }

  /** In order, as "From Ann to Bob" is not "From Bob to Ann". */
  private List<String> shared(List<String> others) {
    return details.stream().filter(others::contains).distinct().collect(toList());
  }

  /** The first line of each run that the others lack, by the shared line before it. */
  private Map<String, String> gaps(List<String> others) {
    Map<String, String> gaps = new HashMap<>();
    String shared = "";
    for (String line : details) {
      if (others.contains(line)) {
        shared = line;
      } else {
        gaps.putIfAbsent(shared, line);
      }
    }
    return gaps;
  }

  static Identity fromJson(Json json) {
    return new Identity(
        json.string("name", ""),
        json.strings("numbers"),
        json.strings("details"),
        json.string("bracketed", ""),
        json.string("whole", ""));
  }
}
