package org.sayso.jobs.fleet;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.publisher.BuiltSnapshot;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.Upkeep;

/**
 * Publishes each app's newest snapshot once the checkpoint that holds it is complete, so that
 * nothing on the CDN is ahead of the state that the job would restart from.
 */
final class Publish implements Sink<BuiltSnapshot>, SupportsCommitter<BuiltSnapshot> {
  private static final long serialVersionUID = 1;

  private final Publisher publisher;

  /** What was published before a batch began. A stream has none, and always has the last word. */
  private final @Nullable Map<String, Manifest.Entry> atStart;

  Publish(Publisher publisher, boolean batch) {
    this.publisher = publisher;
    try {
      atStart = batch ? publisher.snapshots() : null;
    } catch (IOException e) {
      throw new ServiceException("the manifest can't be read: " + e.getMessage(), e);
    }
  }

  @Override
  public SinkWriter<BuiltSnapshot> createWriter(WriterInitContext context) {
    return new NewestOfEachApp(atStart == null ? Set.of() : atStart.keySet());
  }

  @Override
  public Committer<BuiltSnapshot> createCommitter(CommitterInitContext context) {

    var upkeep = new Upkeep(publisher);
    return new Committer<>() {
      @Override
      public void commit(Collection<CommitRequest<BuiltSnapshot>> requests) throws IOException {
        List<BuiltSnapshot> snapshots =
            requests.stream().map(CommitRequest::getCommittable).toList();
        if (atStart == null) {
          publisher.publish(snapshots);
        } else {
          publisher.publishUnlessOvertaken(snapshots, atStart);
        }
      }

      @Override
      public void close() {
        upkeep.close();
      }
    };
  }

  @Override
  public SimpleVersionedSerializer<BuiltSnapshot> getCommittableSerializer() {
    return new Serializer();
  }

  private static final class NewestOfEachApp
      implements CommittingSinkWriter<BuiltSnapshot, BuiltSnapshot> {
    private final Map<String, BuiltSnapshot> newest = new HashMap<>();

    /** Published before the batch began. One that it doesn't build has no records left. */
    private final Set<String> notYetBuilt;

    NewestOfEachApp(Set<String> published) {
      notYetBuilt = new HashSet<>(published);
    }

    @Override
    public void write(BuiltSnapshot snapshot, Context context) {
      newest.put(snapshot.packageName(), snapshot);
      notYetBuilt.remove(snapshot.packageName());
    }

    @Override
    public Collection<BuiltSnapshot> prepareCommit() {
      List<BuiltSnapshot> ready = List.copyOf(newest.values());
      newest.clear();
      return ready;
    }

    @Override
    public void flush(boolean endOfInput) {
      if (endOfInput) {
        notYetBuilt.forEach(app -> newest.put(app, new BuiltSnapshot(app, new byte[0], Map.of())));
      }
    }

    @Override
    public void close() {}
  }

  static final class Serializer implements SimpleVersionedSerializer<BuiltSnapshot> {
    @Override
    public int getVersion() {
      return 1;
    }

    @Override
    public byte[] serialize(BuiltSnapshot snapshot) throws IOException {
      var out = new DataOutputSerializer(snapshot.gzipped().length + 256);
      out.writeUTF(snapshot.packageName());
      out.writeInt(snapshot.offsets().size());
      for (Map.Entry<Integer, Long> offset : snapshot.offsets().entrySet()) {
        out.writeInt(offset.getKey());
        out.writeLong(offset.getValue());
      }
      out.write(snapshot.gzipped());
      return out.getCopyOfBuffer();
    }

    @Override
    public BuiltSnapshot deserialize(int version, byte[] bytes) throws IOException {
      var in = new DataInputDeserializer(bytes);
      String packageName = in.readUTF();
      Map<Integer, Long> offsets = new HashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        offsets.put(in.readInt(), in.readLong());
      }
      return new BuiltSnapshot(
          packageName, Arrays.copyOfRange(bytes, in.getPosition(), bytes.length), offsets);
    }
  }
}
