package org.sayso.engine.propose;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.overlay.Grid;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.teach.PhraseMatch;
import org.sayso.engine.teach.TaughtPhrases;

/** Finds what the words in a command's slot point to: a number, a taught phrase, or an element. */
final class TargetFinder {
  private final Overlays overlays;
  private final TaughtPhrases taught;

  TargetFinder(Overlays overlays, TaughtPhrases taught) {
    this.overlays = overlays;
    this.taught = taught;
  }

  /** The overlay number that the words are: any number while numbers show, else only "number 5". */
  OptionalInt number(Scene scene, Words words) {
    Grammar grammar = scene.language().grammar();
    return overlays.showsNumbers() || grammar.marksNumber(words)
        ? grammar.choice(words)
        : OptionalInt.empty();
  }

  /** The middle of the grid square that the words name. */
  Optional<Point> square(Scene scene, Words words) {
    int number = number(scene, words).orElse(0);
    return overlays
        .grid()
        .filter(grid -> number >= 1 && number <= Grid.SQUARES)
        .map(grid -> Point.centerOf(grid.square(number)));
  }

  /** What a reply calls that square. */
  String squareName(Scene scene, Words words) {
    return scene.language().say(Reply.GRID_CELL, number(scene, words).getAsInt());
  }

  Resolution find(Scene scene, Words words, Resolver resolver) {
    OptionalInt number = number(scene, words);
    if (number.isPresent() && (overlays.showsNumbers() || resolver.byLabel(words).isEmpty())) {
      UiElement numbered =
          overlays.grid().isPresent() || overlays.numbersAreStale()
              ? null
              : overlays.numbered(scene).get(number.getAsInt());
      return numbered == null ? Resolution.NONE : resolver.narrow(List.of(numbered), false);
    }
    Optional<PhraseMatch> match = taught.find(words, scene, false);
    if (match.isPresent() && !match.get().targets().isEmpty()) {
      Resolution found = match.get().targets();
      return Resolution.among(
          resolver.narrow(found.candidates(), false).candidates(), found.basis());
    }
    return resolver.resolve(words);
  }

  /** Why the words found nothing to act on, if there is more to say than that. */
  Plan whyNot(Scene scene, Words words) {
    OptionalInt number = number(scene, words);
    if (number.isPresent()) {
      return overlays.numbersAreStale()
          ? Plan.Refuse.of(scene, Reply.SCREEN_CHANGED)
          : Plan.Refuse.of(scene, Reply.NO_SUCH_NUMBER, number.getAsInt());
    }
    return Resolver.forLooking(scene).byLabel(words).candidates().stream()
        .filter(named -> !named.isUsable())
        .findFirst()
        .<Plan>map(
            named ->
                Plan.Refuse.of(
                    scene,
                    named.control() == null ? Reply.NOT_TAPPABLE : Reply.DISABLED,
                    named.mention()))
        .orElse(Plan.NOTHING);
  }
}
