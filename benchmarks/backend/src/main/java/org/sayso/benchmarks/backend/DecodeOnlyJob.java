package org.sayso.benchmarks.backend;

import java.io.IOException;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.AbstractDeserializationSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.SightingRecord;

/** The fleet job's baseline: parses each sighting inside the source, and keeps nothing. */
final class DecodeOnlyJob {
  private DecodeOnlyJob() {}

  static void define(StreamExecutionEnvironment env, KafkaAccess kafka) {
    KafkaSource<Integer> sightings =
        KafkaSource.<Integer>builder()
            .setProperties(kafka.properties())
            .setTopics(Topics.SIGHTINGS)
            .setGroupId("sayso-decode-only")
            .setStartingOffsets(OffsetsInitializer.earliest())
            .setBounded(OffsetsInitializer.latest())
            .setValueOnlyDeserializer(new NodeCount())
            .build();
    env.fromSource(sightings, WatermarkStrategy.noWatermarks(), "sightings")
        .sinkTo(new DiscardingSink<>());
  }

  private static final class NodeCount extends AbstractDeserializationSchema<Integer> {
    private static final long serialVersionUID = 1;

    @Override
    public Integer deserialize(byte[] value) throws IOException {
      return SightingRecord.parseFrom(value).getSighting().getOutline().getNodesCount();
    }
  }
}
