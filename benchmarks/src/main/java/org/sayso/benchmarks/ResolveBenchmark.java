package org.sayso.benchmarks;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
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
import org.sayso.core.screen.Screen;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.session.Session;

/** From the words and a screen that was just read, to the tap and its use count. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class ResolveBenchmark {
  private static final String WORDS = "tap " + Screens.sender(0, 20);

  @Param({"4000", "40000"})
  public int storedElements;

  private Databases databases;
  private Session session;
  private Screen screen;

  @Setup
  public void fill() throws IOException {
    databases = new Databases(storedElements / Screens.NODES);
    session = databases.sessionOn(() -> screen);
  }

  @Setup(Level.Invocation)
  public void readTheScreenAgain() {
    screen = Screens.inbox(0);
  }

  @TearDown
  public void delete() throws IOException {
    databases.close();
  }

  @Benchmark
  public Outcome.Acted sayso() {
    return (Outcome.Acted) session.hear(WORDS);
  }

  @Benchmark
  public int plain() {
    return databases.plain.resolve(screen, WORDS);
  }
}
