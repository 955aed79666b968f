package org.sayso.jobs.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.wiki.feed.PageChange;

/**
 * Wires the job. It runs as one task, since a template may read any page and a Lucene index has one
 * writer; that task encodes on all its machine's cores. Operator ids name saved state.
 */
public final class WikiJob {
  public static final String NAME = "wiki";

  /** A checkpoint waits for the commit before it, and the first may have a whole wiki to encode. */
  private static final Duration CHECKPOINT_TIMEOUT = Duration.ofHours(12);

  private WikiJob() {}

  /**
   * Reads {@code kafka} without end or, as a batch, up to where the topic ends now.
   *
   * @param index a folder that both the job and the server can see
   */
  public static void define(
      StreamExecutionEnvironment env, KafkaAccess kafka, Path index, boolean batch) {
    KafkaSourceBuilder<PageChange> topic =
        KafkaSource.<PageChange>builder()
            .setProperties(kafka.properties())
            .setTopics(Topics.WIKI_PAGES)
            .setGroupId("sayso-" + NAME + (batch ? "-batch" : ""))
            .setStartingOffsets(OffsetsInitializer.earliest())
            .setDeserializer(new ChangeDeserializer());
    if (batch) {
      topic.setBounded(OffsetsInitializer.latest());
      env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    }
    define(env, topic.build(), index);
  }

  static void define(StreamExecutionEnvironment env, Source<PageChange, ?, ?> pages, Path index) {
    env.getCheckpointConfig().setCheckpointTimeout(CHECKPOINT_TIMEOUT.toMillis());
    env.setParallelism(1);
    env.fromSource(pages, WatermarkStrategy.noWatermarks(), "pages")
        .uid("pages")
        .sinkTo(new IndexSink(index))
        .name("index")
        .uid("index");
  }

  private static final class ChangeDeserializer
      implements KafkaRecordDeserializationSchema<PageChange> {
    private static final long serialVersionUID = 1;

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<PageChange> out) {
      if (record.key() != null) {
        out.collect(PageChange.of(new String(record.key(), UTF_8), record.value()));
      }
    }

    @Override
    public TypeInformation<PageChange> getProducedType() {
      return TypeInformation.of(PageChange.class);
    }
  }
}
