package org.sayso.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Screen;

/** Hashing every node of a screen. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class HashBenchmark {
  private Screen screen = Screens.inbox(0);
  private final List<String> joined =
      screen.nodes().stream().map(node -> PlainVoiceOs.joined(screen, node)).toList();

  @Setup
  public void checkThatBothDoTheSame() {
    if (screen.nodes().size() != Screens.NODES
        || !PlainVoiceOs.hashes(screen).equals(screen.hashes())) {
      throw new IllegalStateException("the baseline doesn't hash the screen as Sayso does");
    }
  }

  /** A screen keeps its hashes, so each call needs a new one. */
  @Setup(Level.Invocation)
  public void readTheScreenAgain() {
    screen = Screens.inbox(0);
  }

  @Benchmark
  public List<String> sayso() {
    return screen.hashes();
  }

  @Benchmark
  public List<String> plain() {
    return PlainVoiceOs.hashes(screen);
  }

  @Benchmark
  public void bareSha256(Blackhole results) {
    MessageDigest sha256 = Bytes.newSha256();
    for (String values : joined) {
      results.consume(sha256.digest(values.getBytes(UTF_8)));
    }
  }
}
