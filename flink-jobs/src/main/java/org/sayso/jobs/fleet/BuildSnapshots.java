package org.sayso.jobs.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.sayso.core.io.Bytes;
import org.sayso.lexicon.fleet.AppSnapshot;
import org.sayso.lexicon.publish.BuiltSnapshot;
import org.sayso.proto.Scrape;

/** Keeps each app's distinct screens, and builds its snapshot shortly after they change. */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class BuildSnapshots extends KeyedProcessFunction<String, Upload, BuiltSnapshot> {
  private static final long serialVersionUID = 1;

  /** Long enough for one upload of many screens to cause one build. */
  private static final long GATHER_MILLIS = 500;

  private transient MapState<String, byte[]> scrapesByDigest;
  private transient MapState<Integer, Long> offsets;
  private transient ValueState<Boolean> buildIsDue;

  @Override
  public void open(OpenContext context) {
    scrapesByDigest =
        getRuntimeContext()
            .getMapState(
                new MapStateDescriptor<>(
                    "scrapes",
                    Types.STRING,
                    PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO));
    offsets =
        getRuntimeContext().getMapState(new MapStateDescriptor<>("offsets", Types.INT, Types.LONG));
    buildIsDue =
        getRuntimeContext().getState(new ValueStateDescriptor<>("build-is-due", Types.BOOLEAN));
  }

  @Override
  public void processElement(Upload upload, Context context, Collector<BuiltSnapshot> out)
      throws Exception {
    scrapesByDigest.put(Bytes.sha256(upload.scrape()), upload.scrape());
    offsets.put(
        upload.partition(),
        Math.max(
            upload.offset(), Objects.requireNonNullElse(offsets.get(upload.partition()), -1L)));
    if (buildIsDue.value() == null) {
      buildIsDue.update(true);
      context
          .timerService()
          .registerProcessingTimeTimer(
              context.timerService().currentProcessingTime() + GATHER_MILLIS);
    }
  }

  @Override
  public void onTimer(long time, OnTimerContext context, Collector<BuiltSnapshot> out)
      throws Exception {
    buildIsDue.clear();
    List<Scrape> scrapes = new ArrayList<>();
    for (byte[] scrape : scrapesByDigest.values()) {
      scrapes.add(Scrape.parseFrom(scrape));
    }
    Map<Integer, Long> through = new HashMap<>();
    offsets.entries().forEach(entry -> through.put(entry.getKey(), entry.getValue()));
    String app = context.getCurrentKey();
    out.collect(new BuiltSnapshot(app, AppSnapshot.build(app, scrapes), through));
  }
}
