package org.sayso.jobs.fleet;

import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A Kafka record, not yet looked at. Public only because Flink's serialiser needs that. */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record RawRecord(int partition, long offset, byte[] value) {
  static final class Reader implements KafkaRecordDeserializationSchema<RawRecord> {
    private static final long serialVersionUID = 1;

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<RawRecord> out) {
      out.collect(
          new RawRecord(
              record.partition(),
              record.offset(),
              Objects.requireNonNullElse(record.value(), new byte[0])));
    }

    @Override
    public TypeInformation<RawRecord> getProducedType() {
      return TypeInformation.of(RawRecord.class);
    }
  }
}
