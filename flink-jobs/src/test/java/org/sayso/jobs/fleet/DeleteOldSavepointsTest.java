package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.metadata.CheckpointMetadata;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeleteOldSavepointsTest {
  @TempDir Path folder;

  private Path write(String name, int daysAgo) throws IOException {
    return write(name, daysAgo, FleetJob.BUILD_SNAPSHOTS);
  }

  private Path write(String name, int daysAgo, String operator) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    var state = new OperatorState(operator, operator, new OperatorID(1, 2), 1, 720);
    try (var out = Files.newOutputStream(file)) {
      Checkpoints.storeCheckpointMetadata(
          new CheckpointMetadata(1, List.of(state), List.of()), out);
    }
    for (Path part = file; !part.equals(folder); part = part.getParent()) {
      Files.setLastModifiedTime(part, FileTime.from(Instant.now().minus(Duration.ofDays(daysAgo))));
    }
    return file;
  }

  @Test
  void onlyWhatTheFleetJobLeftOverFourWeeksAgoIsDeleted() throws IOException {
    String runningJob = "a".repeat(32);
    List<Path> old =
        List.of(
            write("savepoint-0a1b2c-0123456789ab/_metadata", 29),
            write("b".repeat(32) + "/chk-7/_metadata", 29));
    List<Path> kept =
        List.of(
            write("savepoint-0a1b2c-ba9876543210/_metadata", 27),
            write(runningJob + "/chk-9/_metadata", 0),
            write(runningJob + "/shared/table", 90),
            write("savepoint-9f9f9f-0123456789ab/_metadata", 90, "index"),
            write("c".repeat(32) + "/chk-2/_metadata", 90, "index"),
            write("notes/upgrade.txt", 90));

    new DeleteOldSavepoints(
            List.of(folder.toString(), folder.resolve("absent").toString()), Clock.systemUTC())
        .notifyCheckpointComplete(1);

    assertThat(old).noneMatch(Files::exists);
    assertThat(kept).allMatch(Files::exists);
  }
}
