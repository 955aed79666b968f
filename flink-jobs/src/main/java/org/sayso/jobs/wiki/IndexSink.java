package org.sayso.jobs.wiki;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.api.connector.sink2.CommitterInitContext;
import org.apache.flink.api.connector.sink2.CommittingSinkWriter;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.SupportsCommitter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.feed.IndexUpdater;
import org.sayso.wiki.feed.PageChange;

/**
 * Commits pages to the index once the checkpoint that holds them is complete. After a crash Flink
 * hands over that checkpoint's pages again, and each replaces all of its own passages.
 */
final class IndexSink implements Sink<PageChange>, SupportsCommitter<PageChange> {
  private static final long serialVersionUID = 1;

  /** As text, since a path is not serialisable. */
  private final String index;

  IndexSink(Path index) {
    this.index = index.toString();
  }

  @Override
  public SinkWriter<PageChange> createWriter(WriterInitContext context) {
    return new LatestOfEachPage();
  }

  @Override
  public Committer<PageChange> createCommitter(CommitterInitContext context) {
    return new IndexCommitter(new IndexUpdater(Path.of(index), OnnxEncoder.shared()));
  }

  @Override
  public SimpleVersionedSerializer<PageChange> getCommittableSerializer() {
    return new ChangeSerializer();
  }

  private static final class LatestOfEachPage
      implements CommittingSinkWriter<PageChange, PageChange> {
    private Map<String, PageChange> latest = new LinkedHashMap<>();

    @Override
    public void write(PageChange change, Context context) {
      latest.put(change.key(), change);
    }

    @Override
    public void flush(boolean endOfInput) {}

    @Override
    public Collection<PageChange> prepareCommit() {
      Collection<PageChange> due = latest.values();
      latest = new LinkedHashMap<>();
      return due;
    }

    @Override
    public void close() {}
  }

  private record IndexCommitter(IndexUpdater index) implements Committer<PageChange> {
    @Override
    public void commit(Collection<CommitRequest<PageChange>> requests) throws InterruptedException {
      index.apply(requests.stream().map(CommitRequest::getCommittable).toList());
    }

    @Override
    public void close() {
      index.close();
    }
  }

  private static final class ChangeSerializer implements SimpleVersionedSerializer<PageChange> {
    @Override
    public byte[] serialize(PageChange change) throws IOException {
      var out =
          new DataOutputSerializer(change.value().length + change.key().length() + Short.BYTES);
      out.writeUTF(change.key());
      out.write(change.value());
      return out.getCopyOfBuffer();
    }

    @Override
    public PageChange deserialize(int version, byte[] bytes) throws IOException {
      var in = new DataInputDeserializer(bytes);
      return new PageChange(
          in.readUTF(), Arrays.copyOfRange(bytes, in.getPosition(), bytes.length));
    }

    @Override
    public int getVersion() {
      return 1;
    }
  }
}
