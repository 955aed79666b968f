package org.sayso.jobs.fleet;

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.sayso.core.wire.Sightings;

/**
 * Drops the sightings that don't get into their sample. It is keyed by shard, so a popular app's
 * traffic is spread out, and the one subtask that builds its snapshot sees a small part of it.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class SampleDevices extends KeyedProcessFunction<String, ValidRecord, ValidRecord> {
  private static final long serialVersionUID = 1;

  private final Expiry expiry;
  private transient BottomKSample sample;

  /** Topics are read side by side, so a sighting can come after its device's erasure. */
  private transient MapState<String, Boolean> erased;

  private SampleDevices(Expiry expiry) {
    this.expiry = expiry;
  }

  static WakeRestoredKeys<ValidRecord> operator(Expiry expiry) {
    return new WakeRestoredKeys<>(new SampleDevices(expiry), BottomKSample.DEVICES_STATE);
  }

  @Override
  public void open(OpenContext context) {
    sample = BottomKSample.ofDevices(getRuntimeContext());
    erased = BottomKSample.expiring(getRuntimeContext(), "erased", Types.BOOLEAN, Sightings.KEPT);
  }

  @Override
  public void processElement(ValidRecord record, Context context, Collector<ValidRecord> out)
      throws Exception {
    boolean passes =
        switch (record.kind()) {
          case SCRAPE -> true;
          case SIGHTING -> admits(record, context);
          case ERASURE -> {
            erased.put(record.subject(), true);
            sample.remove(record.subject());
            // Each shard has a copy, and one is enough from here on.
            yield record.shard() == 0;
          }
        };
    if (passes) {
      out.collect(record);
    }
  }

  private boolean admits(ValidRecord record, Context context) throws Exception {
    if (expiry.hasEnded(record) || erased.contains(record.subject())) {
      return false;
    }
    BottomKSample.Admission admission = sample.offer(record);
    if (admission.isNew()) {
      Expiry.setTimers(context.timerService());
    }
    return admission.kept();
  }

  @Override
  public void onTimer(long time, OnTimerContext context, Collector<ValidRecord> out)
      throws Exception {
    if (!sample.isEmpty()) {
      Expiry.setTimers(context.timerService());
    }
    sample.expire(expiry);
  }
}
