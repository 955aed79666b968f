package org.sayso.jobs.fleet;

import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.sayso.ingest.kafka.Topics;

/** A Kafka record, not yet parsed. Public only because Flink's serialiser needs that. */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record RawRecord(String topic, int partition, long offset, byte[] value) {
  static RawRecord of(ConsumerRecord<?, byte[]> record) {
    byte[] value = Objects.requireNonNullElse(record.value(), new byte[0]);
    return new RawRecord(record.topic(), record.partition(), record.offset(), value);
  }

  static final class Reader implements KafkaRecordDeserializationSchema<RawRecord> {
    private static final long serialVersionUID = 1;

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<RawRecord> out) {
      // On the sightings topic a null value is a tombstone, for Kafka's compaction alone.
      if (record.value() != null || !record.topic().equals(Topics.SIGHTINGS)) {
        out.collect(of(record));
      }
    }

    @Override
    public TypeInformation<RawRecord> getProducedType() {
      return TypeInformation.of(RawRecord.class);
    }
  }
}
