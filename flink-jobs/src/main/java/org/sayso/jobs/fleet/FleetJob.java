package org.sayso.jobs.fleet;

import java.nio.file.Path;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.sayso.core.wire.Topics;

/** Wires the job. Operator ids name its saved state, so they never change. */
public final class FleetJob {
  public static final String NAME = "fleet";

  private FleetJob() {}

  /** Reads {@code kafka} without end, and publishes into {@code cdnFolder}. */
  public static void define(StreamExecutionEnvironment env, String kafka, Path cdnFolder) {
    KafkaSource<RawRecord> scrapes =
        KafkaSource.<RawRecord>builder()
            .setBootstrapServers(kafka)
            .setTopics(Topics.SCRAPES)
            .setGroupId("sayso-" + NAME)
            .setStartingOffsets(OffsetsInitializer.earliest())
            .setDeserializer(new RawRecord.Reader())
            .build();
    KafkaSink<String> rejects =
        KafkaSink.<String>builder()
            .setBootstrapServers(kafka)
            .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
            .setRecordSerializer(
                KafkaRecordSerializationSchema.builder()
                    .setTopic(Topics.REJECTS)
                    .setValueSerializationSchema(new SimpleStringSchema())
                    .build())
            .build();
    define(
        env.fromSource(scrapes, WatermarkStrategy.noWatermarks(), "scrapes").uid("scrapes"),
        rejects,
        cdnFolder);
  }

  static void define(DataStream<RawRecord> records, Sink<String> rejects, Path cdnFolder) {
    var uploads = records.process(new Validate()).name("validate").uid("validate");
    uploads.getSideOutput(Validate.REJECTS).sinkTo(rejects).name("rejects").uid("rejects");
    uploads
        .keyBy(Upload::packageName)
        .process(new BuildSnapshots())
        .name("build snapshots")
        .uid("build-snapshots")
        .sinkTo(new PublishSink(cdnFolder.toString()))
        .name("publish")
        .uid("publish")
        .setParallelism(1);
  }
}
