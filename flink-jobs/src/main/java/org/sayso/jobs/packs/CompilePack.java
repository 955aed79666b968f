package org.sayso.jobs.packs;

import java.nio.file.Path;
import java.util.Optional;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.jspecify.annotations.Nullable;
import org.sayso.lexicon.packs.BuiltPack;
import org.sayso.models.MultilingualEncoder;

/**
 * Checks and compiles a locale's folder. The encoder is opened once, for all of a task's locales.
 */
final class CompilePack extends RichMapFunction<String, BuiltPack> {
  private static final long serialVersionUID = 1;

  private final @Nullable String encoderFolder;
  private transient @Nullable MultilingualEncoder encoder;

  CompilePack(@Nullable String encoderFolder) {
    this.encoderFolder = encoderFolder;
  }

  @Override
  public void open(OpenContext context) {
    encoder = encoderFolder == null ? null : new MultilingualEncoder(Path.of(encoderFolder));
  }

  @Override
  public BuiltPack map(String folder) {
    return BuiltPack.from(Path.of(folder), Optional.ofNullable(encoder));
  }
}
