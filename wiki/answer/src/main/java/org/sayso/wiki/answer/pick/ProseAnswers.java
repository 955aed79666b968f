package org.sayso.wiki.answer.pick;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.inventory.Item;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.Sentences;
import org.sayso.wiki.answer.question.Terms;
import org.sayso.wiki.answer.rank.Candidate;
import org.sayso.wiki.answer.rank.NearMissFilter;
import org.sayso.wiki.answer.rank.ParsedQuestion;
import org.sayso.wiki.answer.rank.SentenceRanker;
import org.sayso.wiki.answer.speech.Excerpts;

/** Answers with the sentence that most likely holds what was asked. */
final class ProseAnswers {
  /** What is read out must be this much likelier than the answer being elsewhere or nowhere. */
  private static final double MIN_ODDS_RATIO = 1.25;

  /** Or, where several pages would each do, this much likelier than no answer at all. */
  private static final double SURE_ODDS = 20;

  /** A sentence of the same page with this share of the best one's odds is read out with it. */
  private static final double CLOSE_SECOND = 0.05;

  /** Only this many of the best are looked at closely, which may take the encoder. */
  private static final int FINALISTS = 5;

  private final ParsedQuestion question;
  private final NearMissFilter nearMisses;
  private final List<Candidate> candidates;

  ProseAnswers(Corpus corpus, @Nullable SentenceEncoder encoder, ParsedQuestion question) {
    this.question = question;
    nearMisses = new NearMissFilter(corpus, encoder, question);
    float[] embedding = encoder == null ? null : encoder.encode(question.text());
    candidates = new SentenceRanker(corpus, question.text(), embedding).candidates();
  }

  /** The given pages, and then the nearest. */
  List<Source> sources(Stream<Source> first) {
    return Stream.concat(first, candidates.stream().map(Candidate::source))
        .distinct()
        .limit(Answer.MAX_SOURCES)
        .collect(toList());
  }

  Optional<Answer> answer(Predicate<Source> pages) {
    List<Candidate> finalists = finalists(pages);
    if (odds(finalists.stream()) < MIN_ODDS_RATIO) {
      return Optional.empty();
    }
    List<Candidate> chosen = choose(finalists, candidate -> !nearMisses.rejects(candidate));
    return isConvincing(chosen) ? Optional.of(read(chosen)) : Optional.empty();
  }

  private boolean isConvincing(List<Candidate> chosen) {
    Set<Source> page = chosen.stream().map(Candidate::source).collect(toSet());
    double elsewhere = odds(candidates.stream().filter(other -> !page.contains(other.source())));
    return odds(chosen.stream()) > Math.min(MIN_ODDS_RATIO * (1 + elsewhere), SURE_ODDS);
  }

  private static double odds(Stream<Candidate> candidates) {
    return candidates.mapToDouble(Candidate::odds).sum();
  }

  /** For a question that is no more than a page's name. */
  Optional<Answer> about(Source page) {
    List<Candidate> chosen = choose(finalists(page::equals), any -> true);
    return chosen.isEmpty() ? Optional.empty() : Optional.of(read(chosen));
  }

  private List<Candidate> finalists(Predicate<Source> pages) {
    return candidates.stream()
        .filter(candidate -> pages.test(candidate.source()))
        .limit(FINALISTS)
        .collect(toList());
  }

  /** The best sentence, and a close second if there is time to say both. */
  private static List<Candidate> choose(
      List<Candidate> finalists, Predicate<Candidate> acceptable) {
    List<Candidate> chosen = new ArrayList<>();
    for (Candidate next : finalists) {
      if (chosen.isEmpty()) {
        if (acceptable.test(next)) {
          chosen.add(next);
        }
      } else if (isCloseSecond(next, chosen.get(0)) && acceptable.test(next)) {
        boolean comesBefore =
            next.passage().equals(chosen.get(0).passage())
                && next.position() < chosen.get(0).position();
        chosen.add(comesBefore ? 0 : 1, next);
        break;
      }
    }
    return chosen;
  }

  private static boolean isCloseSecond(Candidate next, Candidate best) {
    return next.odds() >= CLOSE_SECOND * best.odds()
        && next.source().equals(best.source())
        && !next.sentence().equals(best.sentence())
        && Sentences.countWords(best.sentence() + " " + next.sentence()) <= Excerpts.MAX_WORDS;
  }

  private Answer read(List<Candidate> chosen) {
    Source source = chosen.get(0).source();
    Subject subject =
        question
            .page()
            .filter(summary -> summary.source().equals(source))
            .map(summary -> Item.of(summary).asSubject(""))
            .orElse(new Subject(source.title(), "", "", List.of(source.page())));
    return new Answer(
        true,
        Excerpts.of(chosen, new HashSet<>(Terms.of(question.text()))),
        sources(Stream.of(source)),
        subject);
  }
}
