package org.sayso.infra;

import java.util.concurrent.Callable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;

/** Turns the deeply wrapped exceptions of Kafka and Flink into one line for the user. */
public final class Failures {
  private Failures() {}

  /** Runs the work. A failure that has no message for the user yet is reported as {@code what}. */
  public static <T> T explainedAs(String what, Callable<T> work) {
    try {
      return work.call();
    } catch (BadInputException | ServiceException e) {
      throw e;
    } catch (Exception e) {
      throw new ServiceException(what + ": " + rootCause(e), e);
    }
  }

  public static String rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? String.valueOf(failure.getMessage()) : rootCause(cause);
  }
}
