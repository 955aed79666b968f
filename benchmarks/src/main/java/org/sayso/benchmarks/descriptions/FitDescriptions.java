package org.sayso.benchmarks.descriptions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.benchmarks.descriptions.Widget.Form;
import org.sayso.benchmarks.fit.Dice;
import org.sayso.benchmarks.fit.Example;
import org.sayso.benchmarks.fit.Fitter;
import org.sayso.benchmarks.fit.Validation;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;
import org.sayso.core.screen.Bounds;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.DescriptionRanker;
import org.sayso.engine.resolve.DescriptionRanker.Option;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * Writes the weights of {@link DescriptionRanker} to the file that is named. With a second
 * argument, {@code --validate}, it also prints how they do on apps that were left out.
 */
public final class FitDescriptions {
  private static final int SCREENS_OF_AN_APP = 70;
  private static final int SENTENCES_OF_A_SCREEN = 6;
  private static final double PENALTY = 1.5;

  /** The share of sentences about something that is not on the screen. */
  private static final double ABSENT = 0.16;

  /** The share of sentences whose speaker meant another widget altogether. */
  private static final double SLIPS = 0.005;

  /** Of a sentence's wrong candidates, the likeliest are kept, and every so many of the rest. */
  private static final int LIKELIEST_KEPT = 24;

  private static final int EVERY_SO_MANY = 10;

  /** The first two fits only have to be roughly right, and take every so many sentences. */
  private static final int SAMPLE_STEP = 7;

  /**
   * @param meant the positions of the nodes that the words mean; none if it is not there
   * @param landmark the position of the node that they refer to, or -1
   */
  private record Sentence(
      String app, Scene scene, String words, Set<Integer> meant, int landmark) {}

  private final Dice dice = new Dice(1);
  private final Vocabulary vocabulary = Vocabulary.load();

  private FitDescriptions() {}

  public static void main(String[] args) throws IOException {
    List<Sentence> sentences = new FitDescriptions().sentences();
    // Features depend on the weights, which find the landmarks and the rivals. So the fit starts
    // with sentences that have no landmark, and is repeated.
    List<Sentence> sample =
        IntStream.range(0, sentences.size() / SAMPLE_STEP)
            .mapToObj(at -> sentences.get(at * SAMPLE_STEP))
            .toList();
    List<Sentence> plain = sample.stream().filter(sentence -> sentence.landmark < 0).toList();
    Weights rough = Fitter.fit(examples(plain, new Weights(Map.of()), Integer.MAX_VALUE), PENALTY);
    rough = Fitter.fit(examples(sample, rough, Integer.MAX_VALUE), PENALTY);
    List<Example> examples = examples(sentences, rough, LIKELIEST_KEPT);
    Weights weights = Fitter.fit(examples, PENALTY);
    Files.writeString(Path.of(args[0]), weights.toProperties());
    if (List.of(args).contains("--validate")) {
      System.out.println(new Validation(examples, PENALTY));
    }
  }

  private List<Sentence> sentences() {
    List<Sentence> sentences = new ArrayList<>();
    for (Vocabulary.App app : vocabulary.apps()) {
      for (int screen = 0; screen < SCREENS_OF_AN_APP; screen++) {
        List<Widget> widgets = Painter.paint(dice, vocabulary, app);
        var toolkit = new Toolkit(dice, widgets);
        var scene = new Scene(toolkit.screen(), Language.builtIn());
        List<Widget> targets =
            widgets.stream()
                .filter(
                    widget ->
                        widget.isSpokenOf()
                            && toolkit.canBeTapped(widget)
                            && !toolkit.nodesOf(widget).isEmpty())
                .toList();
        for (int count = 0; count < SENTENCES_OF_A_SCREEN && !targets.isEmpty(); count++) {
          if (dice.chance(ABSENT)) {
            sentences.add(new Sentence(app.name(), scene, absent(widgets), Set.of(), -1));
          } else {
            Speaker.Said said = new Speaker(dice, widgets).describeOneOf(targets);
            Widget meant = dice.chance(SLIPS) ? dice.oneOf(targets) : said.meant();
            sentences.add(
                new Sentence(
                    app.name(),
                    scene,
                    said.words(),
                    toolkit.nodesOf(meant),
                    toolkit.nodeOf(said.landmark())));
          }
        }
      }
    }
    return sentences;
  }

  /** Words for another screen, a label that is not on this one, or no description at all. */
  private String absent(List<Widget> here) {
    Vocabulary.App other = dice.oneOf(vocabulary.apps());
    while (true) {
      if (dice.chance(0.2)) {
        return dice.oneOf(vocabulary.elsewhere());
      }
      List<Widget> there = Painter.paint(dice, vocabulary, other);
      Speaker.Said said =
          new Speaker(dice, there)
              .describeOneOf(there.stream().filter(Widget::isSpokenOf).toList());
      Widget meant =
          dice.chance(0.55)
              ? new Widget(Form.TEXT, Bounds.NONE, null).saying(dice.oneOf(other.labels()))
              : said.meant();
      String words = meant == said.meant() ? said.words() : meant.text;
      boolean isHere =
          here.stream()
              .anyMatch(
                  widget -> widget.text.equals(meant.text) && widget.names.equals(meant.names));
      // "The first icon" is true of this screen as well.
      boolean saysWhatItIs =
          Stream.concat(Stream.of(meant.text), meant.names.stream())
              .anyMatch(
                  name -> !name.isEmpty() && Folding.fold(words).contains(Folding.fold(name)));
      if (!isHere
          && (saysWhatItIs || here.stream().noneMatch(widget -> widget.form == meant.form))) {
        return words;
      }
      other = dice.oneOf(vocabulary.apps());
    }
  }

  private static List<Example> examples(List<Sentence> sentences, Weights weights, int likeliest) {
    return sentences.stream().map(sentence -> example(sentence, weights, likeliest)).toList();
  }

  private static Example example(Sentence sentence, Weights weights, int likeliest) {
    List<Option> options =
        new DescriptionRanker(sentence.scene, weights).options(Words.of(sentence.words));
    List<Option> ranked =
        options.subList(0, options.size() - 1).stream()
            .map(option -> Map.entry(option, weights.score(option.features())))
            .sorted(Map.Entry.<Option, Double>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    Predicate<Option> isMeant = option -> sentence.meant.contains(positionOf(option.element()));
    // The speaker's landmark tells which of the meant element's readings is right. Without that,
    // the fit can settle on ignoring landmarks.
    Predicate<Option> byTheLandmark = option -> positionOf(option.landmark()) == sentence.landmark;
    boolean foundLandmark = ranked.stream().anyMatch(byTheLandmark);
    List<Features> kept = new ArrayList<>();
    Set<Integer> right = new HashSet<>();
    for (int at = 0; at < ranked.size(); at++) {
      boolean meant =
          isMeant.test(ranked.get(at)) && (!foundLandmark || byTheLandmark.test(ranked.get(at)));
      if (meant) {
        right.add(kept.size());
      }
      if (meant || (!isMeant.test(ranked.get(at)) && (at < likeliest || at % EVERY_SO_MANY == 0))) {
        kept.add(ranked.get(at).features());
      }
    }
    kept.add(options.get(options.size() - 1).features());
    return new Example(sentence.app, kept, right.isEmpty() ? Set.of(kept.size() - 1) : right);
  }

  private static int positionOf(@Nullable UiElement element) {
    return element == null ? -1 : element.node().position();
  }
}
