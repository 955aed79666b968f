package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.snapshot.Move;
import org.sayso.engine.store.GeneratedCommand;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.teach.PhraseMatch;

/** Words that are a name for an element: a number, a taught phrase, a label, or a guess at one. */
final class NameSource {
  private static final ElementAction TAP = ElementAction.touch(Command.TAP);

  private final Memory memory;
  private final Overlays overlays;
  private final TargetFinder targets;
  private final ElementCommands elements;
  private final RouteSource routes;

  NameSource(
      Memory memory,
      Overlays overlays,
      TargetFinder targets,
      ElementCommands elements,
      RouteSource routes) {
    this.memory = memory;
    this.overlays = overlays;
    this.targets = targets;
    this.elements = elements;
    this.routes = routes;
  }

  /** While numbers show, a number is never taken for a label, even if it stands for nothing. */
  Plan number(Utterance said) {
    Scene scene = said.scene();
    for (Words name : said.names()) {
      OptionalInt number = targets.number(scene, name);
      if (overlays.showsNumbers() && number.isPresent()) {
        if (said.forms().contains(name) && targets.square(scene, name).isPresent()) {
          return new Plan.ZoomGrid(number.getAsInt());
        }
        return elements.touch(scene, Command.TAP, name);
      }
    }
    return Plan.NOTHING;
  }

  Plan taught(Utterance said, Words name, boolean bySound) {
    PhraseMatch match = memory.taught().find(name, said.scene(), bySound).orElse(null);
    if (match == null) {
      return Plan.NOTHING;
    }
    if (match.targets().isEmpty()) {
      Optional<Move> move = memory.taught().moveOf(match.phrase(), said.scene().screen());
      if (move.isPresent() && !match.removed()) {
        return follow(move.get(), match.phrase(), said.scene());
      }
      return Plan.Refuse.of(
          said.scene(),
          match.removed() ? Reply.TAUGHT_REMOVED : Reply.TAUGHT_ELSEWHERE,
          '"' + match.phrase().label() + '"');
    }
    return new Plan.OnElement(said.scene(), match.targets(), TAP, match);
  }

  /** Only from the phrase's own page: another page's menu would act on somebody else. */
  private Plan follow(Move move, TaughtPhrase phrase, Scene scene) {
    Words label = Words.of(move.label());
    return routes
        .plan(scene, label, List.of(), Set.of())
        .filter(route -> route.goal().key().equals(move.control()))
        .filter(route -> memory.taught().isOnItsPage(phrase, scene.screen()))
        .<Plan>map(route -> new Plan.FollowRoute(route, label, false))
        .orElseGet(() -> Plan.Refuse.of(scene, Reply.TAUGHT_MOVED, '"' + phrase.label() + '"'));
  }

  Plan label(Utterance said, Words name) {
    Scene scene = said.scene();
    // "Enable sync" may be both the label of a switch and a command not to turn it off.
    Resolution switches =
        said.reads(Command.TURN_ON) || said.reads(Command.TURN_OFF)
            ? Resolver.forSwitching(scene).byLabel(name)
            : Resolution.NONE;
    return switches.isEmpty()
        ? Plan.OnElement.of(scene, Resolver.forTapping(scene).byLabel(name), TAP)
        : Plan.OnElement.of(scene, switches, ElementAction.flip(Command.TURN_ON));
  }

  Plan imported(Utterance said, Words words) {
    String folded = Folding.fold(words.source());
    List<GeneratedCommand> found = memory.importedCommands(said.scene().screen(), folded);
    if (found.isEmpty()) {
      return Plan.NOTHING;
    }
    Command command =
        switch (found.get(0).type()) {
          case CLICK -> Command.TAP;
          case LONG_CLICK -> Command.LONG_PRESS;
          default -> Command.FOCUS;
        };
    ElementAction touch = ElementAction.touch(command);
    List<Node> nodes = found.stream().map(GeneratedCommand::target).collect(toList());
    if (said.scene().targetsFor(nodes).size() != 1) {
      return guessed(said, nodes.stream(), touch);
    }
    PhraseMatch match = memory.taught().imported(folded, said.scene(), nodes.get(0));
    return match.targets().isEmpty()
        ? Plan.NOTHING
        : new Plan.OnElement(said.scene(), match.targets(), touch, match);
  }

  Plan fleetName(Utterance said, Words name) {
    Screen screen = said.scene().screen();
    Set<String> hashes = memory.maps().fleetNames(screen).get(Folding.fold(name.source()));
    return hashes == null
        ? Plan.NOTHING
        : guessed(
            said,
            screen.nodes().stream()
                .filter(node -> node.isNameless() && hashes.contains(screen.hash(node))),
            TAP);
  }

  private static Plan guessed(Utterance said, Stream<Node> nodes, ElementAction action) {
    List<UiElement> found = said.scene().targetsFor(nodes.collect(toList()));
    return Plan.OnElement.of(said.scene(), Resolution.among(found, false), action);
  }

  /** Words without a verb, which may be talk in the room. */
  Plan guess(Utterance said) {
    Scene scene = said.scene();
    Words words = said.withoutFiller();
    if (targets.number(scene, words).isPresent()) {
      return elements.touch(scene, Command.TAP, words);
    }
    Plan unusable = targets.whyNot(scene, words);
    return unusable.equals(Plan.NOTHING)
        ? Plan.OnElement.of(scene, Resolver.forTapping(scene).resolveUnprompted(words), TAP)
        : unusable;
  }
}
