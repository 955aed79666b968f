package org.sayso.ingest;

import io.grpc.ForwardingServerCallListener.SimpleForwardingServerCallListener;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.ServerInterceptors;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;

/** Says why a request unpacks too large or doesn't parse, where gRPC would answer UNKNOWN. */
final class UnreadableRequests implements ServerInterceptor {
  private UnreadableRequests() {}

  static ServerServiceDefinition explain(ServerServiceDefinition service) {
    // Takes messages as streams, so that they are unpacked and parsed inside our listener.
    return ServerInterceptors.intercept(
        ServerInterceptors.useInputStreamMessages(service), new UnreadableRequests());
  }

  @Override
  public <Q, A> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
    return new SimpleForwardingServerCallListener<>(next.startCall(call, headers)) {
      private boolean refused;

      @Override
      public void onMessage(Q message) {
        try {
          super.onMessage(message);
        } catch (StatusRuntimeException e) {
          refused = true;
          boolean tooLarge = e.getStatus().getCode() == Status.Code.RESOURCE_EXHAUSTED;
          call.close(
              tooLarge
                  ? e.getStatus()
                  : Status.INVALID_ARGUMENT.withDescription("the request does not parse"),
              new Metadata());
        }
      }

      @Override
      public void onHalfClose() {
        if (!refused) {
          super.onHalfClose();
        }
      }
    };
  }
}
