package org.sayso.jobs.fleet;

import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Drops the sightings that get no seat in their cell. An app's cells are spread over lanes, so the
 * one subtask that builds a popular app's snapshot sees a small part of its traffic.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class Thin extends KeyedProcessFunction<String, Bundle, Bundle> {
  private static final long serialVersionUID = 1;

  private transient Seats seats;

  @Override
  public void open(OpenContext context) {
    seats = Seats.forDevices(getRuntimeContext());
  }

  @Override
  public void processElement(Bundle bundle, Context context, Collector<Bundle> out)
      throws Exception {
    Fact first = bundle.first();
    List<Fact> passed =
        switch (first.kind()) {
          case SCRAPE -> bundle.facts();
          case SIGHTING -> seats.admit(first.cell(), bundle.facts()).seated();
          case ERASURE -> {
            seats.remove(first.subject());
            // Each lane has a copy, and one is enough from here on.
            yield bundle.lane() == 0 ? bundle.facts() : List.of();
          }
        };
    if (!passed.isEmpty()) {
      out.collect(new Bundle(bundle.lane(), passed));
    }
  }
}
