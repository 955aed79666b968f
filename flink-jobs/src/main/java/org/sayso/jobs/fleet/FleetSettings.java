package org.sayso.jobs.fleet;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.sayso.publisher.Publisher;

/**
 * What differs between the local stack and a cluster.
 *
 * @param k how many devices must have reported something before it is published
 * @param publishEvery the least time between two snapshots of one app
 * @param savedStateFolders where Flink leaves savepoints and the checkpoints of ended jobs
 */
public record FleetSettings(
    Publisher publisher, int k, Duration publishEvery, List<String> savedStateFolders)
    implements Serializable {

  /** Two devices could each tell what the other saw. */
  public static final int LEAST_K = 3;

  /** For a Flink that takes no savepoints, and resumes each job in its own folder. */
  public FleetSettings(Publisher publisher, int k, Duration publishEvery) {
    this(publisher, k, publishEvery, List.of());
  }

  Expiry expiry() {
    return new Expiry(publisher.clock());
  }
}
