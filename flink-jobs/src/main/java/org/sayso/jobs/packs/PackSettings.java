package org.sayso.jobs.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.Bytes;
import org.sayso.lexicon.packs.PackSources;
import org.sayso.publisher.Publisher;

/**
 * One run of the packs job. On a cluster, the paths are on a volume that every worker has.
 *
 * @param encoder the folder of the multilingual encoder; without one, packs get no word vectors
 * @param reportFile where the run leaves its {@link PackReport}
 * @param allowWorse whether to publish a pack that scores worse than the last good one
 */
public record PackSettings(
    String sources,
    @Nullable String encoder,
    Publisher publisher,
    String reportFile,
    boolean allowWorse)
    implements Serializable {
  public static final String REPORT = "packs-report.json";

  /** Changes whenever what the packs are built from does. */
  public String digest() {
    String digest = PackSources.digest(Path.of(sources));
    return encoder == null ? digest : Bytes.sha256((digest + encoder).getBytes(UTF_8));
  }
}
