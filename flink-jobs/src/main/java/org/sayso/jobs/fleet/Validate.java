package org.sayso.jobs.fleet;

import java.util.Set;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.JsonRecords;

/**
 * Passes each valid record on. Every other one leaves a note in {@link #REJECTS}, which says where
 * it is and what is wrong, and holds none of its bytes.
 */
final class Validate extends ProcessFunction<RawRecord, ValidRecord> {
  private static final long serialVersionUID = 1;

  static final OutputTag<String> REJECTS = new OutputTag<>("rejects", Types.STRING);

  private record Note(String topic, int partition, long offset, @Nullable String reason) {}

  private final Set<String> erasedAtStart;

  Validate(Set<String> erasedAtStart) {
    this.erasedAtStart = Set.copyOf(erasedAtStart);
  }

  @Override
  public void processElement(RawRecord raw, Context context, Collector<ValidRecord> out) {
    ValidRecord record;
    try {
      record = ValidRecord.parse(raw);
    } catch (BadInputException e) {
      var note = new Note(raw.topic(), raw.partition(), raw.offset(), e.getMessage());
      context.output(REJECTS, JsonRecords.toObject(note).toString());
      return;
    }
    if (record.kind() == ValidRecord.Kind.ERASURE) {
      // The device may be sampled in any shard.
      IntStream.range(0, ValidRecord.SHARDS).mapToObj(record::inShard).forEach(out::collect);
    } else if (!erasedAtStart.contains(record.subject())) {
      out.collect(record);
    }
  }
}
