package org.sayso.jobs.fleet;

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Drops the sightings that can't be in the app's sample, as they are not even in their lane's. So
 * the one subtask that builds a popular app's snapshot sees a small part of its traffic.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class Thin extends KeyedProcessFunction<String, Fact, Fact> {
  private static final long serialVersionUID = 1;

  private transient Seats seats;

  @Override
  public void open(OpenContext context) {
    seats = Seats.forDevices(getRuntimeContext());
  }

  @Override
  public void processElement(Fact fact, Context context, Collector<Fact> out) throws Exception {
    if (fact.kind() == Fact.Kind.ERASURE) {
      seats.remove(fact.subject());
    }
    if (fact.kind() != Fact.Kind.SIGHTING || !seats.admit(fact).contains(Seats.keyOf(fact))) {
      out.collect(fact);
    }
  }
}
