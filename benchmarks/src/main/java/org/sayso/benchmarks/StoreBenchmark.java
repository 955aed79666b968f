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

/** Hashing and storing a screen, with its commands, in a database of 5,000 elements and up. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class StoreBenchmark {
  private static final int STORED_SCREENS = 25;

  @Param({"new", "unchanged"})
  public String screenIs;

  private Databases databases;
  private Screen screen;
  private int next;

  @Setup(Level.Iteration)
  public void fill() throws IOException {
    databases = new Databases(STORED_SCREENS);
    next = STORED_SCREENS;
  }

  @Setup(Level.Invocation)
  public void readAScreen() {
    screen = Screens.inbox(screenIs.equals("new") ? next++ : 0);
  }

  @TearDown(Level.Iteration)
  public void delete() throws IOException {
    databases.close();
  }

  @Benchmark
  public void sayso() {
    databases.device.scrape(screen);
  }

  @Benchmark
  public void plain() {
    databases.plain.store(screen);
  }
}
