package org.sayso.jobs.fleet;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.util.FileUtils;
import org.sayso.core.wire.Sightings;
import org.sayso.publisher.BuiltSnapshot;

/**
 * Deletes the fleet job's savepoints, and the checkpoints of its ended runs, that are older than a
 * sighting may be. It acts only after a checkpoint, when the job no longer needs what it was
 * restored from, and passes snapshots on as they are.
 */
final class DeleteOldSavepoints extends RichMapFunction<BuiltSnapshot, BuiltSnapshot>
    implements CheckpointListener {
  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(DeleteOldSavepoints.class.getName());

  /** Checkpoints come seconds apart, and listing a shared volume is slow. */
  private static final Duration EVERY = Duration.ofHours(1);

  private final List<String> folders;
  private final Clock clock;
  private Instant due = Instant.MIN;

  DeleteOldSavepoints(List<String> folders, Clock clock) {
    this.folders = List.copyOf(folders);
    this.clock = clock;
  }

  @Override
  public BuiltSnapshot map(BuiltSnapshot snapshot) {
    return snapshot;
  }

  @Override
  public void notifyCheckpointComplete(long checkpoint) {
    Instant now = clock.instant();
    if (now.isBefore(due)) {
      return;
    }
    due = now.plus(EVERY);
    long oldestKept = now.minus(Sightings.KEPT).toEpochMilli();
    for (String folder : folders) {
      for (File saved : childrenOf(new File(folder))) {
        if (isOlderThan(oldestKept, saved) && isTheFleetJobs(saved)) {
          delete(saved);
        }
      }
    }
  }

  /** Other jobs may save to the same folder. A job's checkpoints lie one level down. */
  private static boolean isTheFleetJobs(File saved) {
    return Stream.concat(Stream.of(saved), childrenOf(saved).stream())
        .anyMatch(DeleteOldSavepoints::holdsEvidence);
  }

  private static boolean holdsEvidence(File folder) {
    try (var in =
        new DataInputStream(
            new BufferedInputStream(new FileInputStream(new File(folder, "_metadata"))))) {
      return Checkpoints.loadCheckpointMetadata(
              in, FleetJob.class.getClassLoader(), folder.toURI().toString())
          .getOperatorStates()
          .stream()
          .anyMatch(state -> state.getOperatorUid().equals(Optional.of(FleetJob.BUILD_SNAPSHOTS)));
    } catch (IOException | RuntimeException notSavedState) {
      return false;
    }
  }

  /** A running job's folder always holds a new file. */
  private static boolean isOlderThan(long time, File file) {
    return file.lastModified() < time
        && childrenOf(file).stream().allMatch(child -> isOlderThan(time, child));
  }

  private static List<File> childrenOf(File folder) {
    File[] children = folder.listFiles();
    return children == null ? List.of() : List.of(children);
  }

  private static void delete(File saved) {
    try {
      FileUtils.deleteFileOrDirectory(saved);
    } catch (IOException e) {
      LOG.log(Level.WARNING, saved + " holds devices' sightings, and could not be deleted", e);
    }
  }
}
