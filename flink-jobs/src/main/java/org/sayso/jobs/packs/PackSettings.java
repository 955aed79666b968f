package org.sayso.jobs.packs;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Clock;
import org.sayso.publisher.CdnStore;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/**
 * One run of the packs job. On a cluster, the paths are on a volume that every worker has.
 *
 * @param reportFile where the run leaves its {@link PackReport}
 * @param allowWorse whether to publish a pack that scores worse than the last good one
 */
public record PackSettings(
    String sources, CdnStore store, String keyFile, String reportFile, boolean allowWorse)
    implements Serializable {
  public static final String REPORT = "packs-report.json";

  public Publisher publisher() {
    return new Publisher(store, new SigningKeys(Path.of(keyFile)), Clock.systemUTC());
  }
}
