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
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.engine.outcome.Outcome;

/** From a dump near the limit of nodes to the reply, on a device that has not seen the screen. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5)
@Measurement(iterations = 10)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class LargeScreenBenchmark {
  private static final int ROW_HEIGHT = 10;

  @Param({"1900", "19000"})
  public int nodes;

  /** How many nodes each button is wrapped in, itself included. */
  @Param({"1", "190"})
  public int depth;

  /** A label, and words that every source has to search the screen for. */
  @Param({"tap item 7", "tap the zebra below item 7"})
  public String words;

  private Databases databases;
  private String dump;

  @Setup(Level.Iteration)
  public void draw() throws IOException {
    databases = new Databases(0);
    var xml = new StringBuilder("<hierarchy>" + opening("FrameLayout", "", 0, nodes * ROW_HEIGHT));
    for (int row = 0; row < nodes / depth; row++) {
      int top = row * ROW_HEIGHT;
      xml.append(opening("LinearLayout", "", top, top + ROW_HEIGHT).repeat(depth - 1))
          .append(opening("Button", "Item " + row, top, top + ROW_HEIGHT))
          .append("</node>".repeat(depth));
    }
    dump = xml + "</node></hierarchy>";
  }

  private static String opening(String type, String text, int top, int bottom) {
    return "<node package='%s' class='android.widget.%s' text='%s' clickable='%s' bounds='[0,%s][1080,%s]'>"
        .formatted(Screens.APP, type, text, !text.isEmpty(), top, bottom);
  }

  @TearDown(Level.Iteration)
  public void delete() throws IOException {
    databases.close();
  }

  @Benchmark
  public Outcome say() {
    Screen screen = ScreenFiles.parse(dump, 1);
    return databases.sessionOn(() -> screen).hear(words);
  }
}
