package org.sayso.wiki.answer.speech;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.wiki.answer.page.Passage;
import org.sayso.wiki.answer.page.Sentences;
import org.sayso.wiki.answer.question.Terms;
import org.sayso.wiki.answer.rank.Candidate;

/** Keeps what is read out short enough to hear. */
public final class Excerpts {
  /** About twenty seconds of speech. */
  public static final int MAX_WORDS = 60;

  private static final Pattern INTRODUCES_NEXT = Pattern.compile("[:?：？]$");

  private Excerpts() {}

  /**
   * The sentences as they are read out. If there is room, the next sentence follows one that ends
   * in a colon or a question mark, or that only repeats the question, and a list entry gets its
   * heading.
   */
  public static String of(List<Candidate> chosen, Set<String> asked) {
    List<String> said =
        chosen.stream().map(candidate -> shorten(candidate.sentence(), asked)).collect(toList());
    Candidate last = chosen.get(chosen.size() - 1);
    List<String> passage = last.passage().sentences();
    boolean repeatsQuestion = last.isFragment() && asked.containsAll(Terms.of(last.sentence()));
    if ((repeatsQuestion || INTRODUCES_NEXT.matcher(last.sentence()).find())
        && last.position() + 1 < passage.size()) {
      String next = passage.get(last.position() + 1);
      if (!said.contains(next) && hasRoom(said, next)) {
        said.add(next);
      }
    }
    Passage first = chosen.get(0).passage();
    String heading = first.heading().isEmpty() ? first.source().title() : first.heading();
    if (chosen.get(0).isFragment()
        && !asked.containsAll(Terms.of(heading))
        && hasRoom(said, heading)) {
      said.set(0, heading + ": " + said.get(0));
    }
    return said.stream().map(Phrasing::withFullStop).collect(joining(" "));
  }

  private static boolean hasRoom(List<String> said, String more) {
    return Sentences.countWords(String.join(" ", said) + " " + more) <= MAX_WORDS;
  }

  /** The sentence, or else the earliest stretch of it that has most of the terms. */
  public static String shorten(String sentence, Set<String> terms) {
    List<Integer> starts = new ArrayList<>();
    for (Matcher word = Sentences.WORD.matcher(sentence); word.find(); ) {
      starts.add(starts.isEmpty() ? 0 : word.start());
    }
    if (starts.size() <= MAX_WORDS) {
      return sentence;
    }
    starts.add(sentence.length());
    String best = "";
    long most = -1;
    for (int first = 0; first + MAX_WORDS < starts.size(); first++) {
      String stretch = sentence.substring(starts.get(first), starts.get(first + MAX_WORDS));
      long held = Terms.of(stretch).stream().distinct().filter(terms::contains).count();
      if (held > most) {
        most = held;
        best = stretch;
      }
    }
    return best.trim();
  }
}
