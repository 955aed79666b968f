package org.sayso.jobs.fleet;

import java.util.Set;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.publisher.BuiltSnapshot;

/**
 * Wires the job. Each stage is named after its class. Operator ids (uid) name the saved state, so
 * they never change, even when a stage is renamed.
 */
public final class FleetJob {
  /** The id of the operator by which saved state is known for this job's. */
  static final String BUILD_SNAPSHOTS = "build-snapshots";

  public static final String NAME = "fleet";

  /** The stream commits its offsets under this name at each checkpoint, which shows its lag. */
  public static final String GROUP = "sayso-" + NAME;

  /** Fixed, since saved state can be spread anew only over the key groups that it was saved in. */
  private static final int KEY_GROUPS = 720;

  private FleetJob() {}

  /** Reads {@code kafka} without end or, as a batch, up to where the topics end now. */
  public static void define(
      StreamExecutionEnvironment env, KafkaAccess kafka, FleetSettings settings, boolean batch) {
    KafkaSourceBuilder<RawRecord> topics =
        KafkaSource.<RawRecord>builder()
            .setProperties(kafka.properties())
            .setTopics(Topics.SCRAPES, Topics.SIGHTINGS, Topics.ERASURES)
            .setGroupId(GROUP + (batch ? "-batch" : ""))
            .setStartingOffsets(OffsetsInitializer.earliest())
            .setDeserializer(new RawRecord.Reader());
    if (batch) {
      topics.setBounded(OffsetsInitializer.latest());
      env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    }
    KafkaSink<String> rejects =
        KafkaSink.<String>builder()
            .setKafkaProducerConfig(kafka.properties())
            .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
            .setRecordSerializer(
                KafkaRecordSerializationSchema.builder()
                    .setTopic(Topics.REJECTS)
                    .setValueSerializationSchema(new SimpleStringSchema())
                    .build())
            .build();
    // No watermarks: a record's week is in its stamp, and no record is ever too late.
    define(
        env.fromSource(topics.build(), WatermarkStrategy.noWatermarks(), "topics").uid("topics"),
        // Topics are read side by side, so a replay could otherwise publish a forgotten device's
        // screens before it got to that device's erasure.
        StoredEvidence.erased(kafka),
        rejects,
        settings,
        batch);
  }

  static void define(
      DataStream<RawRecord> records,
      Set<String> erasedAtStart,
      Sink<String> rejects,
      FleetSettings settings,
      boolean batch) {
    records.getExecutionEnvironment().setMaxParallelism(KEY_GROUPS);
    // No operator changes what it is given, so none needs a copy.
    records.getExecutionConfig().enableObjectReuse();
    var valid = records.process(new Validate(erasedAtStart)).name("validate").uid("validate");
    valid.getSideOutput(Validate.REJECTS).sinkTo(rejects).name("rejects").uid("rejects");
    valid
        .keyBy(ValidRecord::shardKey)
        .transform("sample devices", valid.getType(), SampleDevices.operator(settings.expiry()))
        .uid("thin")
        .keyBy(ValidRecord::packageName)
        .transform(
            "build snapshots",
            TypeInformation.of(BuiltSnapshot.class),
            BuildSnapshots.operator(settings, erasedAtStart))
        .uid(BUILD_SNAPSHOTS)
        .map(new DeleteOldSavepoints(settings.savedStateFolders(), settings.publisher().clock()))
        .name("delete old savepoints")
        .uid("delete-old-savepoints")
        .setParallelism(1)
        .sinkTo(new Publish(settings.publisher(), batch))
        .name("publish")
        .uid("publish")
        .setParallelism(1);
  }
}
