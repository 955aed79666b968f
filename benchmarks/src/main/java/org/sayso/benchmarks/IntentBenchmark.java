package org.sayso.benchmarks;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.engine.intent.IntentReader;
import org.sayso.engine.intent.Intents;
import org.sayso.engine.packs.Languages;
import org.sayso.models.OnnxEncoder;

/** Understanding one English request, slots and all, against the encoder alone. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(IntentBenchmark.REQUESTS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 10, time = 1)
@Fork(1)
public class IntentBenchmark {
  static final int REQUESTS = 6;

  private static final List<String> SAID =
      List.of(
          "dim the hallway lamp to thirty percent",
          "wake me on thursday at quarter to seven",
          "is it likely to hail in Oslo",
          "start a timer for eleven minutes",
          "remind me at five to ring the plumber",
          "who wrote the Odyssey");
  private static final LocalDateTime NOW = LocalDateTime.parse("2026-03-02T14:00");

  private final SentenceEncoder encoder = OnnxEncoder.shared();
  private final IntentReader withEncoder = builtIn(Optional.of(encoder));
  private final IntentReader withoutEncoder = builtIn(Optional.empty());

  private static IntentReader builtIn(Optional<SentenceEncoder> encoder) {
    Path nothingInstalled = Path.of("no-such-folder");
    return new Intents(
            nothingInstalled,
            new Languages(nothingInstalled, System.err::println),
            () -> encoder,
            System.err::println)
        .active();
  }

  /** A listed phrase is looked up, which would flatter the figures. */
  @Setup
  public void checkThatNoRequestIsListed() {
    IntentModel model = IntentModel.read(AvaFile.builtInBytes(IntentModel.FILE_NAME));
    if (SAID.size() != REQUESTS
        || SAID.stream().anyMatch(said -> model.listedUnder(said).isPresent())) {
      throw new IllegalStateException("a request is in the pack, or they are miscounted");
    }
  }

  @Benchmark
  public void encoderAlone(Blackhole results) {
    SAID.forEach(said -> results.consume(encoder.encode(said)));
  }

  @Benchmark
  public void withEncoder(Blackhole results) {
    SAID.forEach(said -> results.consume(withEncoder.understand(said, NOW)));
  }

  @Benchmark
  public void withoutEncoder(Blackhole results) {
    SAID.forEach(said -> results.consume(withoutEncoder.understand(said, NOW)));
  }
}
