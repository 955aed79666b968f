package org.sayso.infra;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.FileUtils;

/** Somewhere to run a Flink job over bounded input. */
interface BatchRunner {
  /** Returns once the job has ended, and throws if it failed. */
  void runToEnd(String name, Consumer<StreamExecutionEnvironment> definition) throws Exception;

  /** Starts a Flink of its own for each job, so it works whether or not the stack is up. */
  static BatchRunner apartFrom(StackFolder folder) {
    return (name, definition) -> {
      StackFolder.keepPrivate(folder.flink());
      Path scratch = Files.createTempDirectory(folder.flink(), "batch");
      try (var flink = new EmbeddedFlink(scratch, 0)) {
        flink.runToEnd(name, definition);
      } finally {
        FileUtils.deleteDirectory(scratch.toFile());
      }
    };
  }
}
