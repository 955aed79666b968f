package org.sayso.cli.shell;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Turns SIGINT and SIGTERM into a request to stop. A shutdown hook would not do, as it runs at the
 * same time as Flink's own hooks, which delete files that the job is still using.
 */
public final class StopSignals {
  private StopSignals() {}

  public static CompletableFuture<Void> listen() {
    var stop = new CompletableFuture<Void>();
    Consumer<Object> onSignal = signal -> stop.complete(null);
    try {
      // By reflection, because javac's warning about this supported API can't be switched off.
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object proxy =
          MethodHandleProxies.asInterfaceInstance(
              handler,
              MethodHandles.publicLookup()
                  .findVirtual(
                      Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
                  .bindTo(onSignal));
      for (String name : List.of("INT", "TERM")) {
        signal
            .getMethod("handle", signal, handler)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Java has no signal handling", e);
    }
    return stop;
  }
}
