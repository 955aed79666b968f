package org.sayso.engine;

import static java.util.stream.Collectors.toList;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.assist.Assistant;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.packs.Languages;
import org.sayso.engine.resolve.ScreenCommands;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.session.Session;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.store.DeviceSchema;
import org.sayso.engine.store.FailSafeSql;
import org.sayso.engine.store.GraphStore;
import org.sayso.engine.store.ScrapingMode;
import org.sayso.engine.store.ScreenStore;
import org.sayso.engine.store.SequenceStore;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.store.TaughtStore;
import org.sayso.engine.teach.PhraseFile;
import org.sayso.engine.teach.Sequences;
import org.sayso.engine.teach.TaughtPhrases;
import org.sayso.engine.voiceos.ImportReport;
import org.sayso.engine.voiceos.VoiceOsImport;

/**
 * One user's database and snapshots. Works without a network. A {@link #session} also works without
 * the database; everything else here throws if it can't be used. Not for use by several threads.
 */
public final class Device implements AutoCloseable {
  private final Path home;
  private final Sql.Opener opener;
  private final Clock clock;
  private final Consumer<String> warnings;
  private final ScreenObserver observer;
  private final SnapshotFolder snapshots;
  private final Languages languages;
  private final Assistant assistant;
  private final Sql sessionSql;
  private final Memory sessionMemory;
  private Consumer<String> onTrouble;
  private @Nullable Sql sql;
  private @Nullable Memory memory;

  /**
   * The clock's zone is the user's. Each warning is given once. Closing the device closes {@code
   * observer} too.
   */
  public Device(
      Path home,
      Sql.Opener opener,
      Clock clock,
      Consumer<String> warnings,
      ScreenObserver observer) {
    this.home = home;
    this.opener = opener;
    this.clock = clock;
    this.warnings = withoutRepeats(warnings);
    this.observer = observer;
    snapshots = new SnapshotFolder(home.resolve("snapshots"), opener, this.warnings);
    languages = new Languages(home.resolve(".ava"), this.warnings);
    assistant = new Assistant(home, opener, languages, clock, this.warnings, this::reportTrouble);
    onTrouble =
        cause -> warnings.accept(cause + "; the file is kept, and commands go on without it");
    sessionSql = new FailSafeSql(() -> open(opener.interactive()), clock, this::reportTrouble);
    sessionMemory = memoryOn(sessionSql);
  }

  private static Consumer<String> withoutRepeats(Consumer<String> warnings) {
    Set<String> given = new HashSet<>();
    return warning -> {
      if (given.add(warning)) {
        warnings.accept(warning);
      }
    };
  }

  private Sql open(Sql.Opener with) {
    assistant.upgrade();
    return DeviceSchema.open(with, home.resolve("device.db"), warnings);
  }

  private Sql sql() {
    if (sql == null) {
      sql = open(opener);
    }
    return sql;
  }

  private Memory memory() {
    if (memory == null) {
      memory = memoryOn(sql());
    }
    return memory;
  }

  private Memory memoryOn(Sql database) {
    return new Memory(
        new ScreenStore(database, clock),
        new TaughtPhrases(new TaughtStore(database, clock), snapshots),
        new Sequences(
            new SequenceStore(database, clock),
            snapshots,
            home.resolve(".ava").resolve("voiceos"),
            warnings),
        new AppMaps(new GraphStore(database, clock), snapshots),
        assistant,
        observer,
        clock);
  }

  /** Who hears, in place of a warning, why sessions go on without a database. */
  public void reportTroubleTo(Consumer<String> listener) {
    onTrouble = listener;
  }

  /** A full disk fails both databases, and is told of once. */
  private void reportTrouble(String cause) {
    onTrouble.accept(cause);
    onTrouble = again -> {};
  }

  /** Starts a conversation about what the driver shows. */
  public Session session(Driver driver) {
    return new Session(driver, languages.active(), sessionMemory);
  }

  /** Adds what only a phone knows about the app of a session. False if it isn't stored yet. */
  public boolean describeApp(String packageName, Supplier<String> appName, String activityName) {
    boolean stored = sessionMemory.screens().appsInUse().contains(packageName);
    if (stored) {
      sessionMemory.screens().describeApp(packageName, appName.get(), activityName);
    }
    return stored;
  }

  /** Where the device is given its platform, its wiki and its sentence encoder. */
  public Assistant assistant() {
    return assistant;
  }

  /** The screen as the user sees it, in the device's language. */
  public Scene scene(Screen screen) {
    return new Scene(screen, languages.active());
  }

  /** Stores the screen and what can be said on it. */
  public void scrape(Screen screen) {
    memory().scrape(screen, languages.active());
  }

  /** Stores a screen that a crawl reached. What it shows replaces what was known of it. */
  public void learn(Screen screen) {
    screens()
        .store(screen, stored -> ScreenCommands.commands(scene(stored)), ScrapingMode.LEARN_APP);
    observer.saw(screen);
  }

  /** Adds a step to the app's graph. Only taps and scrolls within the app are kept. */
  public void record(Screen before, Action action, Screen after) {
    memory().record(before, action, after);
  }

  public ScreenStore screens() {
    return memory().screens();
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

  public TaughtPhrases phrases() {
    return memory().taught();
  }

  public Sequences sequences() {
    return memory().sequences();
  }

  public PhraseFile exportPhrases() {
    return new PhraseFile(phrases().list(), sequences().list());
  }

  /** Adds what the device lacks, and returns how many that was. */
  public int importPhrases(PhraseFile file) {
    return phrases().addMissing(file.phrases())
        + sequences().addMissing(file.sequences(), languages.active());
  }

  /** The phrases whose element is gone from the version of their app that was seen last. */
  public List<TaughtPhrase> orphanedPhrases() {
    List<TaughtPhrase> orphaned = new ArrayList<>();
    screens()
        .versionsInUse()
        .forEach((app, version) -> orphaned.addAll(phrases().orphaned(app, version)));
    return orphaned;
  }

  /** Copies a VoiceOS database in, and leaves the file as it is. */
  public ImportReport importVoiceOs(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + ": no such file");
    }
    try (Sql source = opener.openReadOnly(file)) {
      if (!VoiceOsImport.isVoiceOs(source)) {
        throw new BadInputException(
            file + ": not a VoiceOS database, as it has no table scraped_elements");
      }
      return DeviceSchema.importVoiceOs(source, sql());
    }
  }

  public Languages languages() {
    return languages;
  }

  public SnapshotFolder snapshots() {
    return snapshots;
  }

  /**
   * The packages that the device has seen or was taught a phrase for, less any malformed name that
   * a dump or an import brought in.
   */
  public List<String> appsInUse() {
    return screens().appsInUse().stream().filter(PackageNames::isValid).collect(toList());
  }

  @Override
  public void close() {
    try (Sql unusedSql = sql;
        sessionSql;
        assistant;
        observer) {
      sessionMemory.screens().flush();
      if (memory != null) {
        memory.screens().flush();
      }
    }
  }
}
