package org.sayso.wiki.serve;

import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import java.util.function.Supplier;
import org.sayso.core.error.BadInputException;
import org.sayso.wiki.answer.question.Questions;

/** What the handlers have in common. */
final class Calls {
  private Calls() {}

  /** No exception gets as far as gRPC, which would log it, and with it perhaps a page's words. */
  static <A> void reply(StreamObserver<A> caller, Supplier<A> response) {
    try {
      caller.onNext(response.get());
      caller.onCompleted();
    } catch (StatusRuntimeException e) {
      caller.onError(e);
    } catch (RuntimeException e) {
      caller.onError(
          Status.INTERNAL
              .withDescription("the index could not be read: " + e.getClass().getSimpleName())
              .asException());
    }
  }

  static String question(String text) {
    try {
      return Questions.check(text);
    } catch (BadInputException e) {
      throw Status.INVALID_ARGUMENT.withDescription(e.getMessage()).asRuntimeException();
    }
  }
}
