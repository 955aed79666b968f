package org.sayso.jobs.fleet;

import java.io.File;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.util.FileUtils;
import org.sayso.core.wire.Sightings;
import org.sayso.publisher.BuiltSnapshot;

/**
 * Deletes the savepoints, and the checkpoints of ended jobs, that are older than a sighting may be.
 * It acts only after a checkpoint, when the job no longer needs what it was restored from, and
 * passes snapshots on as they are.
 */
final class DeleteOldSavepoints extends RichMapFunction<BuiltSnapshot, BuiltSnapshot>
    implements CheckpointListener {
  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(DeleteOldSavepoints.class.getName());

  /** Checkpoints come seconds apart, and listing a shared volume is slow. */
  private static final Duration EVERY = Duration.ofHours(1);

  /** Flink's names for a savepoint's folder and a job's. An operator's own files stay. */
  private static final Pattern MADE_BY_FLINK =
      Pattern.compile("savepoint-\\p{XDigit}+-\\p{XDigit}+|\\p{XDigit}{32}");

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
        if (MADE_BY_FLINK.matcher(saved.getName()).matches() && isOlderThan(oldestKept, saved)) {
          delete(saved);
        }
      }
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
