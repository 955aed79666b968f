package org.sayso.jobs.fleet;

import java.io.Serializable;
import java.time.Duration;
import org.sayso.publisher.Publisher;

/**
 * What differs between the local stack and a cluster.
 *
 * @param k how many devices must have reported something before it is published
 * @param publishEvery the least time between two snapshots of one app
 */
public record FleetSettings(Publisher publisher, int k, Duration publishEvery)
    implements Serializable {

  /** Two devices could each tell what the other saw. */
  public static final int LEAST_K = 3;
}
