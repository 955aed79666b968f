package org.sayso.wiki.answer.question;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Stemmer;

/**
 * Words as a recogniser wrote them, with every way that a run of them may be spelt on a page: "c r
 * twenty thirty two" is also "cr2032", and "see one" is also "c1".
 */
public final class SpokenWords {
  /** A code is spelt out in up to this many words. */
  private static final int MAX_RUN = 8;

  /** Bounds the spellings of one run, which multiply with each word that sounds like a letter. */
  private static final int MAX_SPELLINGS = 16;

  private static final Numbers NUMBERS =
      new Numbers(AvaFile.builtIn("numbers").phrasesById(), Terms::words);

  private static final Map<String, List<String>> SOUNDS_LIKE = new HashMap<>();

  static {
    for (String sounds :
        ("a ay eh hey,b be bee,c see sea,d dee,e ee,f ef eff,g gee,h aitch,i eye,j jay,k kay,"
                + "l el ell,m em,n en,o oh,p pee pea,q cue queue,r are ar,s es ess,t tee tea,u you,"
                + "v vee volt volts,x ex by,y why,z zee zed,0 oh o,1 won first,2 to too second,"
                + "3 third,4 for fore fourth,8 ate,mm millimeter millimetre millimeters millimetres,"
                + "gb gig gigs gigabyte,tb terabyte,hundred 100,thousand 1000, point dot dash number")
            .split(",", -1)) {
      String[] words = sounds.split(" ", -1);
      for (int at = 1; at < words.length; at++) {
        SOUNDS_LIKE.computeIfAbsent(words[at], word -> new ArrayList<>()).add(words[0]);
      }
    }
  }

  /** Words that say nothing about which item is meant, unless its name has them. */
  private static final Set<String> FILLERS =
      Terms.setOf(
          "spare extra old new little left all again now right currently exactly else other more"
              + " still kept stored located um uh");

  private static final List<String> REPEATS = List.of("double", "triple");
  private static final Set<String> VAGUE =
      Terms.setOf("thing things thingy stuff gadget gizmo device something anything");

  /** The words from {@code start} up to {@code end}, spelt as one. */
  record Run(int start, int end, String key) {}

  private final List<String> words;
  private final List<Run> runs = new ArrayList<>();

  public SpokenWords(String text) {
    words = wordsOf(text);
    for (int start = 0; start < words.size(); start++) {
      addRunsFrom(start);
    }
  }

  /** Folded words, with numbers as digits, and "triple A" as "aaa". */
  public static List<String> wordsOf(String text) {
    List<String> words = new ArrayList<>();
    for (String word : NUMBERS.cardinalsToDigits(Terms.words(text))) {
      int last = words.size() - 1;
      int repeats = last < 0 || word.length() > 1 ? -1 : REPEATS.indexOf(words.get(last));
      if (repeats < 0) {
        words.add(word);
      } else {
        words.set(last, String.join("", Collections.nCopies(repeats + 2, word)));
      }
    }
    return words;
  }

  private void addRunsFrom(int start) {
    List<String> spellings = List.of("");
    int ordinary = 0;
    for (int at = start; at < Math.min(words.size(), start + MAX_RUN); at++) {
      List<String> readings = readings(at);
      ordinary += readings.size() == 1 && isOrdinary(words.get(at)) ? 1 : 0;
      if (ordinary > WrittenName.MAX_JOINED) {
        return;
      }
      spellings =
          spellings.stream()
              .flatMap(before -> readings.stream().map(reading -> before + reading))
              .limit(MAX_SPELLINGS)
              .collect(toList());
      for (String spelling : spellings) {
        if (!spelling.isEmpty()) {
          runs.add(new Run(start, at + 1, Terms.stemOfJoined(spelling, readings.get(0))));
        }
      }
    }
  }

  private static boolean isOrdinary(String word) {
    return word.length() > 2 && !Numbers.hasDigit(word);
  }

  private List<String> readings(int at) {
    String word = words.get(at);
    List<String> readings = new ArrayList<>(SOUNDS_LIKE.getOrDefault(word, List.of()));
    readings.add(word);
    return readings;
  }

  List<Run> runs() {
    return runs;
  }

  /** What to look pages up by. */
  public Set<String> keys() {
    return runs.stream()
        .filter(run -> run.end() - run.start() > 1 || isContentWord(run.start()))
        .map(Run::key)
        .collect(toSet());
  }

  /** The positions of the words that a match must account for. */
  public BitSet contentWords() {
    var contentWords = new BitSet();
    IntStream.range(0, words.size()).filter(this::isContentWord).forEach(contentWords::set);
    return contentWords;
  }

  private boolean isContentWord(int at) {
    String word = words.get(at);
    boolean endsALabel = at > 0 && at == words.size() - 1 && word.length() == 1;
    return endsALabel
        || !(Terms.isStopWord(word) || FILLERS.contains(word) || VAGUE.contains(word));
  }

  /** Whether it describes an item rather than names it: "the thing that measures voltage". */
  public boolean isVague() {
    return words.stream().anyMatch(VAGUE::contains);
  }

  public List<String> wordsAt(BitSet positions) {
    return positions.stream().mapToObj(words::get).collect(toList());
  }

  /** The words with each code or split word put together as the wiki has it, if there is any. */
  public Optional<String> asWritten(Predicate<String> known) {
    List<String> respelt = new ArrayList<>();
    for (int at = 0; at < words.size(); ) {
      var longest = new Run(at, at + 1, words.get(at));
      for (Run run : runs) {
        if (run.start() == at
            && run.end() > longest.end()
            && (isCode(run) || isSplit(run, known))
            && known.test(run.key())) {
          longest = run;
        }
      }
      respelt.add(longest.key());
      at = longest.end();
    }
    return respelt.size() < words.size()
        ? Optional.of(String.join(" ", respelt))
        : Optional.empty();
  }

  /** Two words of which the wiki knows at most one: "wi fi". */
  private boolean isSplit(Run run, Predicate<String> known) {
    List<String> halves = words.subList(run.start(), run.end());
    return halves.size() == 2
        && run.key().equals(Stemmer.stem(String.join("", halves)))
        && halves.stream().noneMatch(Terms::isStopWord)
        && !halves.stream().map(Stemmer::stem).allMatch(known);
  }

  /** "To 5" is no code, and nor is "number 5". */
  private boolean isCode(Run run) {
    String first = words.get(run.start());
    String last = words.get(run.end() - 1);
    return Numbers.hasDigit(run.key())
        && run.key().length() > 1
        && !run.key().equals(first)
        && !run.key().equals(last)
        && !(Terms.isStopWord(first) && first.length() > 1)
        && !Terms.isStopWord(last);
  }
}
