package org.sayso.engine;

import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;
import org.sayso.engine.resolve.Labels;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.snapshot.Verdict;
import org.sayso.engine.sql.Sql;
import org.sayso.engine.store.DeviceSchema;
import org.sayso.engine.store.GeneratedCommand;
import org.sayso.engine.store.ScrapingMode;
import org.sayso.engine.store.ScreenStore;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;

/** One user's database and snapshots. Works without a network. Not for use by several threads. */
public final class Device implements AutoCloseable {
  private final Sql sql;
  private final ScreenStore screens;
  private final TaughtStore taught;
  private final SnapshotFolder snapshots;

  private final ScreenObserver observer;

  /** Closing the device closes {@code observer} too. */
  public Device(
      Path home,
      Sql.Opener opener,
      Clock clock,
      Consumer<String> warnings,
      ScreenObserver observer) {
    this.observer = observer;
    sql = DeviceSchema.open(opener, home.resolve("device.db"));
    screens = new ScreenStore(sql, clock);
    taught = new TaughtStore(sql, clock);
    snapshots = new SnapshotFolder(home.resolve("snapshots"), opener, warnings);
  }

  /** Stores the screen and returns what can be said on it. */
  public List<GeneratedCommand> scrape(Screen screen) {
    List<GeneratedCommand> commands = Labels.commands(screen);
    screens.store(screen, commands, ScrapingMode.DYNAMIC);
    observer.saw(screen);
    return commands;
  }

  /** For each node, the fleet's measured stability, else the prior. */
  public List<Double> stability(Screen screen) {
    Map<String, Double> measured =
        snapshots.read(
            screen.packageName(), snapshot -> snapshot.stability(screen.versionCode()), Map.of());
    return screen.nodes().stream()
        .map(node -> measured.getOrDefault(screen.hash(node), PriorStability.of(node)))
        .collect(toList());
  }

  public void teach(String phrase, Screen screen, Node node) {
    if (Folding.fold(phrase).isEmpty()) {
      throw new BadInputException("the phrase has no words");
    }
    scrape(screen);
    taught.put(
        new TaughtPhrase(
            phrase,
            screen.packageName(),
            screen.versionCode(),
            Anchor.of(screen, node),
            node.title(),
            0));
  }

  public Outcome say(String words, Screen screen) {
    for (TaughtPhrase phrase : taught.inForce(screen.packageName(), screen.versionCode())) {
      if (Folding.fold(phrase.phrase()).equals(Folding.fold(words))) {
        boolean migrated = phrase.versionCode() != screen.versionCode();
        Set<Anchor> anchors =
            migrated
                ? snapshots
                    .read(
                        screen.packageName(),
                        snapshot ->
                            snapshot.follow(
                                phrase.anchor(), phrase.versionCode(), screen.versionCode()),
                        Verdict.UNKNOWN)
                    .successors()
                    .keySet()
                : Set.of(phrase.anchor());
        List<Node> found =
            anchors.stream()
                .flatMap(anchor -> anchor.findOn(screen).stream())
                .map(Labels::tapTarget)
                .filter(Objects::nonNull)
                .distinct()
                .collect(toList());
        if (found.size() == 1
            && migrated
            && !RiskyWords.builtIn().risksOf(found.get(0)).isEmpty()) {
          return new Outcome.Confirm(found.get(0));
        }
        if (!found.isEmpty()) {
          return outcome(found);
        }
      }
    }
    return outcome(Labels.find(screen, words));
  }

  private static Outcome outcome(List<Node> found) {
    return switch (found.size()) {
      case 0 -> new Outcome.NoMatch("Nothing on this screen matches.");
      case 1 -> new Outcome.Done(found.get(0));
      default -> new Outcome.Ambiguous(found);
    };
  }

  public SnapshotFolder snapshots() {
    return snapshots;
  }

  /** The packages that the device has seen or was taught a phrase for. */
  public List<String> appsInUse() {
    return screens.appsInUse();
  }

  @Override
  public void close() {
    try (sql) {
      observer.close();
    }
  }
}
