package org.sayso.jobs.fleet;

import java.util.stream.Stream;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.operators.KeyedProcessOperator;

/**
 * Runs a function, and at the start fires a timer for each key that was restored. The first
 * release's savepoints hold no timers for {@link Expiry}, and a function alone can't list its keys.
 */
final class WakeRestoredKeys<T> extends KeyedProcessOperator<String, ValidRecord, T> {
  private static final long serialVersionUID = 1;

  /** Flink's name for a function's timers. */
  private static final String TIMERS = "user-timers";

  private final String stateName;

  /** The keys are those that have something in the function's state of that name. */
  WakeRestoredKeys(KeyedProcessFunction<String, ValidRecord, T> function, String stateName) {
    super(function);
    this.stateName = stateName;
  }

  @Override
  public void open() throws Exception {
    super.open();
    var timers = getInternalTimerService(TIMERS, VoidNamespaceSerializer.INSTANCE, this);
    try (Stream<Object> keys = getKeyedStateBackend().getKeys(stateName, VoidNamespace.INSTANCE)) {
      for (Object key : keys.toList()) {
        setCurrentKey(key);
        timers.registerProcessingTimeTimer(VoidNamespace.INSTANCE, timers.currentProcessingTime());
      }
    }
  }
}
