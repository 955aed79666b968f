package org.sayso.engine.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.teach.Recall;
import org.sayso.engine.teach.TaughtPhrases;

/** Finds what the words in a command's slot point to: a number, a taught phrase, or a label. */
final class Targeting {
  private final DriverSession stage;
  private final Overlays overlays;
  private final TaughtPhrases taught;

  Targeting(DriverSession stage, Overlays overlays, TaughtPhrases taught) {
    this.stage = stage;
    this.overlays = overlays;
    this.taught = taught;
  }

  /** The overlay number that the words are: any number while numbers show, else only "number 5". */
  OptionalInt number(Words words) {
    Grammar grammar = stage.language().grammar();
    boolean marked = grammar.marksNumber(words);
    return overlays.showsNumbers() || marked ? grammar.choice(words) : OptionalInt.empty();
  }

  /** The middle of the grid square that the words name. */
  Optional<Point> square(Words words) {
    int number = number(words).orElse(0);
    return overlays
        .grid()
        .filter(grid -> number >= 1 && number <= Grid.SQUARES)
        .map(grid -> Point.centerOf(grid.square(number)));
  }

  Resolution find(Words words, Resolver resolver) {
    OptionalInt number = number(words);
    if (number.isPresent() && (overlays.showsNumbers() || resolver.byLabel(words).isEmpty())) {
      UiElement numbered =
          overlays.grid().isPresent() || overlays.numbersAreStale()
              ? null
              : overlays.numbered().get(number.getAsInt());
      return numbered == null ? Resolution.NONE : resolver.narrow(List.of(numbered), false);
    }
    Optional<Recall> recall = taught.recall(words, stage.scene(), false);
    if (recall.isPresent() && !recall.get().targets().isEmpty()) {
      return resolver.narrow(recall.get().targets(), recall.get().trusted());
    }
    return resolver.resolve(words);
  }

  /** Why the words found nothing to act on. */
  Outcome.NoMatch explain(Words words) {
    OptionalInt number = number(words);
    if (number.isPresent()) {
      return overlays.numbersAreStale()
          ? stage.refuse(Reply.SCREEN_CHANGED)
          : stage.refuse(Reply.NO_SUCH_NUMBER, number.getAsInt());
    }
    Resolution seen = Resolver.forLooking(stage.scene()).byLabel(words);
    if (seen.isEmpty()) {
      return stage.refuse(Reply.NO_MATCH);
    }
    return stage.refuse(
        seen.best().control() == null ? Reply.NOT_TAPPABLE : Reply.DISABLED, seen.best().mention());
  }
}
