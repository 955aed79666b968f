package org.sayso.infra;

import java.util.List;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.ingest.kafka.KafkaAccess;

/** Lends a batch the stack's broker if that is up. If not, one runs for the while. */
final class StackKafka {
  interface Work<T> {
    T on(KafkaAccess kafka) throws Exception;
  }

  private StackKafka() {}

  static <T> T lend(String job, StackFolder folder, Optional<String> runningKafka, Work<T> work) {
    try {
      if (runningKafka.isPresent()) {
        return work.on(KafkaAccess.at(runningKafka.get()));
      }
      List<Integer> ports = Ports.reserve(0, 2);
      try (var unused = folder.lock();
          var kafka = new EmbeddedKafka(folder.kafka(), ports.get(0), ports.get(1))) {
        return work.on(kafka.access());
      }
    } catch (BadInputException e) {
      throw e;
    } catch (Exception e) {
      throw new ServiceException("the " + job + " job failed: " + Failures.rootCause(e), e);
    }
  }
}
