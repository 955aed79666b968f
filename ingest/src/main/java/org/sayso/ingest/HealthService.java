package org.sayso.ingest;

import io.grpc.stub.StreamObserver;
import org.sayso.proto.HealthCheckRequest;
import org.sayso.proto.HealthCheckResponse;
import org.sayso.proto.HealthCheckResponse.ServingStatus;
import org.sayso.proto.HealthGrpc;

/** gRPC's health check: serving while Kafka answers. */
final class HealthService extends HealthGrpc.HealthImplBase {
  private final KafkaLog log;

  HealthService(KafkaLog log) {
    this.log = log;
  }

  @Override
  public void check(HealthCheckRequest request, StreamObserver<HealthCheckResponse> response) {
    Answers.send(log.isReachable().thenApply(HealthService::answer), response);
  }

  private static HealthCheckResponse answer(boolean reachable) {
    ServingStatus status = reachable ? ServingStatus.SERVING : ServingStatus.NOT_SERVING;
    return HealthCheckResponse.newBuilder().setStatus(status).build();
  }
}
