package org.sayso.jobs.packs;

import java.io.Serializable;
import org.sayso.publisher.Publisher;

/**
 * One run of the packs job. On a cluster, the paths are on a volume that every worker has.
 *
 * @param reportFile where the run leaves its {@link PackReport}
 * @param allowWorse whether to publish a pack that scores worse than the last good one
 */
public record PackSettings(
    String sources, Publisher publisher, String reportFile, boolean allowWorse)
    implements Serializable {
  public static final String REPORT = "packs-report.json";
}
