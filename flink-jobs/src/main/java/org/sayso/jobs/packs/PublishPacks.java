package org.sayso.jobs.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.sayso.core.io.AtomicFiles;
import org.sayso.lexicon.packs.BuiltPack;

/** Publishes once every locale is in, so a run that dies half way has changed nothing. */
final class PublishPacks implements Sink<BuiltPack> {
  private static final long serialVersionUID = 1;

  private final PackSettings settings;
  private final String sourcesDigest;

  PublishPacks(PackSettings settings, String sourcesDigest) {
    this.settings = settings;
    this.sourcesDigest = sourcesDigest;
  }

  @Override
  public SinkWriter<BuiltPack> createWriter(WriterInitContext context) {
    List<BuiltPack> packs = new ArrayList<>();
    return new SinkWriter<>() {
      @Override
      public void write(BuiltPack pack, Context context) {
        packs.add(pack);
      }

      @Override
      public void flush(boolean endOfInput) throws IOException {
        if (endOfInput) {
          PackReport report = PackReport.ofPublishing(packs, sourcesDigest, settings.publisher());
          AtomicFiles.write(
              Path.of(settings.reportFile()), (report.toJson() + "\n").getBytes(UTF_8));
        }
      }

      @Override
      public void close() {}
    };
  }
}
