package org.sayso.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.engine.language.Language;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.session.Session;

/** From words and a dump that was just read to the reply, for each named control in a folder. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class DumpsBenchmark {
  private record Command(Path dump, String words) {}

  @Param("samples/postbox")
  public String folder;

  @Param({"tap %s", "tap the button next to %s"})
  public String wording;

  private final List<Command> commands = new ArrayList<>();
  private Databases databases;
  private Session session;
  private Screen screen;
  private String words;
  private int done;

  @Setup
  public void list() throws IOException {
    databases = new Databases(0);
    session = databases.sessionOn(() -> screen);
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path dump : files.filter(DumpsBenchmark::isADump).sorted().toList()) {
        Screen saved = ScreenFiles.read(dump, 1);
        databases.device.scrape(saved);
        new Scene(saved, Language.builtIn())
            .controls().stream()
                .map(UiElement::title)
                .filter(title -> !title.isEmpty())
                .forEach(title -> commands.add(new Command(dump, wording.formatted(title))));
      }
    }
  }

  private static boolean isADump(Path file) {
    return file.toString().endsWith(".xml") && !file.endsWith(ScreenFiles.APP_STRINGS);
  }

  @Setup(Level.Invocation)
  public void readTheNextScreen() {
    Command next = commands.get(done++ % commands.size());
    screen = ScreenFiles.read(next.dump, 1);
    words = next.words;
  }

  @TearDown
  public void delete() throws IOException {
    databases.close();
  }

  @Benchmark
  public Outcome say() {
    return session.hear(words);
  }
}
