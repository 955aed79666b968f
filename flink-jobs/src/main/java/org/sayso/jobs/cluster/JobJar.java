package org.sayso.jobs.cluster;

import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Optional;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.core.error.BadInputException;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.packs.PacksJob;
import org.sayso.jobs.wiki.WikiJob;
import org.sayso.models.MultilingualEncoder;
import org.sayso.models.store.ModelStore;

/** What {@code flink run sayso-job.jar} starts. */
public final class JobJar {
  private static final String USAGE =
      "say \"fleet\", \"wiki\" or \"packs SOURCES\", and name the settings in $"
          + ClusterSettings.VARIABLE;

  private JobJar() {}

  public static void main(String[] arguments) throws Exception {
    ClusterSettings settings =
        ClusterSettings.find(Path.of(""), System.getenv())
            .orElseThrow(() -> new BadInputException(USAGE));
    String job = arguments.length == 0 ? "" : arguments[0];
    var env = StreamExecutionEnvironment.getExecutionEnvironment();
    // What the operator gave Flink itself, such as a savepoint or a parallelism, comes first.
    var missing = new HashMap<>(settings.flink());
    missing.keySet().removeAll(env.getConfiguration().toMap().keySet());
    env.configure(Configuration.fromMap(missing));
    if (job.equals(FleetJob.NAME) && arguments.length == 1) {
      FleetJob.define(env, settings.kafka(), settings.fleet(), false);
    } else if (job.equals(WikiJob.NAME) && arguments.length == 1) {
      WikiJob.define(env, settings.kafka(), settings.wikiIndex(), false);
    } else if (job.equals(PacksJob.NAME) && arguments.length == 2) {
      Optional<Path> encoder =
          Optional.ofNullable(Strings.emptyToNull(System.getenv(ModelStore.VARIABLE)))
              .map(folder -> new ModelStore(Path.of(folder).toAbsolutePath()))
              .flatMap(MultilingualEncoder::findIn);
      PacksJob.define(
          env,
          settings.packs(Path.of(arguments[1]).toAbsolutePath(), encoder, false),
          env.getParallelism());
    } else {
      throw new BadInputException(USAGE);
    }
    env.execute(job);
  }
}
