package org.sayso.infra;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The services that have been started. Closing stops them in reverse order. */
public final class RunningServices implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(RunningServices.class.getName());

  private final Deque<AutoCloseable> running = new ArrayDeque<>();

  public synchronized <T extends AutoCloseable> T keep(T part) {
    running.push(part);
    return part;
  }

  @Override
  public synchronized void close() {
    while (!running.isEmpty()) {
      try {
        running.pop().close();
      } catch (Exception e) {
        LOG.log(Level.WARNING, "A part did not stop cleanly", e);
      }
    }
  }
}
