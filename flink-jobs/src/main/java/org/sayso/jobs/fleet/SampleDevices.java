package org.sayso.jobs.fleet;

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;

/**
 * Drops the sightings that don't get into their sample. It is keyed by shard, so a popular app's
 * traffic is spread out, and the one subtask that builds its snapshot sees a small part of it.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class SampleDevices extends RichFilterFunction<ValidRecord> {
  private static final long serialVersionUID = 1;

  private transient BottomKSample sample;

  @Override
  public void open(OpenContext context) {
    sample = BottomKSample.ofDevices(getRuntimeContext());
  }

  @Override
  public boolean filter(ValidRecord record) throws Exception {
    return switch (record.kind()) {
      case SCRAPE -> true;
      case SIGHTING -> sample.offer(record).kept();
      case ERASURE -> {
        sample.remove(record.subject());
        // Each shard has a copy, and one is enough from here on.
        yield record.shard() == 0;
      }
    };
  }
}
