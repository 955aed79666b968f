package org.sayso.jobs.packs;

import java.nio.file.Path;
import java.util.Optional;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.lexicon.packs.PackSources;

/** Wires the job. Its input is bounded, so it is always a batch. */
public final class PacksJob {
  public static final String NAME = "packs";

  private PacksJob() {}

  /** Builds {@code parallelism} locales at a time. */
  public static void define(
      StreamExecutionEnvironment env, PackSettings settings, int parallelism) {
    Path sources = Path.of(settings.sources());
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromData(PackSources.localesIn(sources).stream().map(Path::toString).toList())
        .name("locales")
        .setParallelism(1)
        .rebalance()
        .map(new CompilePack(settings.encoder()))
        .name("check and compile")
        .setParallelism(parallelism)
        .map(
            pack ->
                pack.tested(
                    settings.allowWorse()
                        ? Optional.empty()
                        : settings.publisher().pack(pack.locale())))
        .name("test")
        .setParallelism(parallelism)
        .sinkTo(new PublishPacks(settings, settings.digest()))
        .name("publish")
        .setParallelism(1);
  }
}
