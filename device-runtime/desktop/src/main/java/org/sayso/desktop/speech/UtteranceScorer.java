package org.sayso.desktop.speech;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.desktop.audio.Utterance;
import org.sayso.engine.speech.Heard;

/**
 * Decides what one utterance was. A grammar alone would turn any speech into its nearest command,
 * so a command's confidence comes from a likelihood ratio against free dictation of the same sound.
 */
final class UtteranceScorer {
  /** Two spellings of one sound differ by about this much in log likelihood. */
  private static final double SAME_SOUND = 3;

  /** How much log likelihood takes a confidence from 0.5 to 0.73. */
  private static final double SPREAD = 2;

  /** Below this, a command is less likely than not. */
  private static final double EVEN_ODDS = 0.5;

  /**
   * Vosk adds random dither, which moves a lead by 1 or 2. A close one is therefore averaged over
   * these speeds too. Vosk takes none under 1.
   */
  private static final List<Double> OTHER_SPEEDS = List.of(1.1, 1.2);

  private static final double DECISIVE_LEAD = 10;

  private final Decoder decoder;
  private final SpokenGrammar grammar;
  private final Utterance utterance;
  private final List<Hypothesis> dictated;
  private final Hypothesis free;
  private final Map<String, Double> acousticScores = new HashMap<>();

  UtteranceScorer(Decoder decoder, SpokenGrammar grammar, Utterance utterance) {
    this.decoder = decoder;
    this.grammar = grammar;
    this.utterance = utterance;
    dictated = decoder.decodeFreely(utterance);
    free = dictated.get(0);
  }

  /** Speech that is no command or request has its words, to be shown, and a confidence of 0. */
  Optional<Heard> result(Predicate<String> isRequest) {
    if (free.words().isEmpty()) {
      return Optional.empty();
    }
    Hypothesis constrained = decoder.decodeWithGrammar(grammar.sentences(), utterance);
    Optional<Heard> command =
        command(constrained, constrained).or(() -> nearbyCommand(constrained));
    if (command.filter(heard -> heard.confidence() >= EVEN_ODDS).isPresent()) {
      return command;
    }
    if (grammar.isDictating()) {
      return Optional.of(new Heard(free.text(), agreement(free.words())));
    }
    Optional<Heard> opened = openedText(constrained);
    // Words that dictation heard otherwise are no better than its own, if those make sense.
    boolean agreed =
        opened
            .filter(heard -> heard.confidence() >= EVEN_ODDS && heard.words().equals(free.text()))
            .isPresent();
    if (!agreed && isRequest.test(free.text())) {
      return Optional.of(new Heard(free.text(), agreement(free.words())));
    }
    return opened.or(() -> Optional.of(new Heard(free.text(), 0)));
  }

  /** Vosk's grammar strays into word orders that are no command, often by one word at the start. */
  private Optional<Heard> nearbyCommand(Hypothesis constrained) {
    Set<String> lastWords =
        Stream.of(constrained.words(), free.words())
            .filter(words -> !words.isEmpty())
            .map(words -> words.get(words.size() - 1).text())
            .collect(toSet());
    List<String> nearby = grammar.sentencesEndingIn(lastWords);
    return nearby.isEmpty()
        ? Optional.empty()
        : command(decoder.decodeWithGrammar(nearby, utterance), constrained);
  }

  /**
   * A command may fit the sound worse than dictation's words do, by as much as the grammar's best
   * hypothesis is the likelier thing to say here.
   */
  private Optional<Heard> command(Hypothesis hypothesis, Hypothesis constrained) {
    double lead =
        dictationIsPlausible(hypothesis) ? 0 : Math.max(0, constrained.score() - free.score());
    return grammar
        .phrase(hypothesis)
        .map(phrase -> new Heard(phrase, logistic(lead - acousticPenalty(hypothesis.text()))));
  }

  /** Whether dictation's words make as much sense: "type send" does, beside "tap send". */
  private boolean dictationIsPlausible(Hypothesis command) {
    int opening = grammar.opening(free).size();
    return grammar.isDictating()
        || (opening > 0 && command.text().endsWith(" " + free.text(opening, free.words().size())));
  }

  /** Dictation takes "tap" for "type" and the like, so the grammar's opener goes first. */
  private Optional<Heard> openedText(Hypothesis constrained) {
    return Stream.of(grammar.opening(constrained), grammar.opening(free))
        .filter(opener -> !opener.isEmpty())
        .flatMap(opener -> textAfter(opener).stream())
        .max(Comparator.comparingDouble(Heard::confidence));
  }

  private Optional<Heard> textAfter(List<Hypothesis.Word> opener) {
    double end = opener.get(opener.size() - 1).end();
    List<Hypothesis.Word> rest = free.words().stream().filter(word -> word.middle() > end).toList();
    if (rest.isEmpty()) {
      return Optional.empty();
    }
    String text = new Hypothesis(Stream.concat(opener.stream(), rest.stream()).toList(), 0).text();
    return Optional.of(
        new Heard(text, Math.min(logistic(-acousticPenalty(text)), agreement(rest))));
  }

  /** By the sound alone, since the grammar finds two opposites equally likely. */
  double chanceAgainst(String text, String rival) {
    double lead = acousticScore(text) - acousticScore(rival);
    if (Math.abs(lead) < DECISIVE_LEAD) {
      for (double speed : OTHER_SPEEDS) {
        lead +=
            decoder.decodeWithGrammar(List.of(text), utterance, speed).score()
                - decoder.decodeWithGrammar(List.of(rival), utterance, speed).score();
      }
      lead /= 1 + OTHER_SPEEDS.size();
    }
    return 1 / (1 + Math.exp(-lead / SPREAD));
  }

  /** How much worse these words fit the sound than dictation's, whatever their likelihood. */
  private double acousticPenalty(String text) {
    return text.equals(free.text()) ? 0 : acousticScore(free.text()) - acousticScore(text);
  }

  private double acousticScore(String text) {
    return acousticScores.computeIfAbsent(
        text, only -> decoder.decodeWithGrammar(List.of(only), utterance).score());
  }

  private static double logistic(double evidence) {
    return 1 / (1 + Math.exp(-(evidence + SAME_SOUND) / SPREAD));
  }

  /** The mean, over the words, of the probability of the dictated hypotheses that have the word. */
  private double agreement(List<Hypothesis.Word> words) {
    double all = dictated.stream().mapToDouble(this::weight).sum();
    return words.stream()
            .mapToDouble(
                word ->
                    dictated.stream()
                        .filter(
                            hypothesis ->
                                hypothesis.words().stream()
                                    .anyMatch(other -> other.text().equals(word.text())))
                        .mapToDouble(this::weight)
                        .sum())
            .average()
            .orElse(0)
        / all;
  }

  private double weight(Hypothesis hypothesis) {
    return Math.exp(hypothesis.score() - free.score());
  }
}
