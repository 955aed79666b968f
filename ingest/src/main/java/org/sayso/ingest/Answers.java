package org.sayso.ingest;

import io.grpc.ServerCallHandler;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;

/** Answers a call when its work is done, and tells the caller which failures to retry. */
final class Answers {
  private Answers() {}

  static <Q, A> ServerCallHandler<Q, A> from(Function<Q, CompletionStage<A>> work) {
    return ServerCalls.asyncUnaryCall(
        (Q request, StreamObserver<A> response) ->
            send(CompletableFuture.completedFuture(request).thenCompose(work), response));
  }

  private static <A> void send(CompletionStage<A> work, StreamObserver<A> response) {
    var unused =
        work.whenComplete(
            (answer, failure) -> {
              if (failure == null) {
                response.onNext(answer);
                response.onCompleted();
              } else {
                response.onError(statusOf(failure).asException());
              }
            });
  }

  private static Status statusOf(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (cause instanceof StatusRuntimeException refusal) {
      return refusal.getStatus();
    }
    if (cause instanceof BadInputException) {
      return Status.INVALID_ARGUMENT.withDescription(cause.getMessage());
    }
    return cause instanceof ServiceException
        ? Status.UNAVAILABLE.withDescription(cause.getMessage())
        : Status.UNKNOWN;
  }
}
