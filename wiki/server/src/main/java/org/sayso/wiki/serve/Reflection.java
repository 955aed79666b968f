package org.sayso.wiki.serve;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.DescriptorProtos.ServiceDescriptorProto;
import io.grpc.MethodDescriptor;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.proto.reflection.ErrorResponse;
import org.sayso.proto.reflection.FileDescriptorResponse;
import org.sayso.proto.reflection.ListServiceResponse;
import org.sayso.proto.reflection.ServerReflectionGrpc;
import org.sayso.proto.reflection.ServerReflectionRequest;
import org.sayso.proto.reflection.ServerReflectionResponse;
import org.sayso.proto.reflection.ServiceResponse;

/** Describes the services to tools such as grpcurl, from the descriptors that the build wrote. */
final class Reflection implements StreamObserver<ServerReflectionRequest> {
  private static final String DESCRIPTORS = "services.protoset";

  /** The two are alike on the wire, and older tools know only the second. */
  private static final List<String> NAMES =
      List.of(ServerReflectionGrpc.SERVICE_NAME, "grpc.reflection.v1alpha.ServerReflection");

  private final List<ServerServiceDefinition> services;
  private final StreamObserver<ServerReflectionResponse> caller;

  private Reflection(
      List<ServerServiceDefinition> services, StreamObserver<ServerReflectionResponse> caller) {
    this.services = services;
    this.caller = caller;
  }

  static List<ServerServiceDefinition> of(List<ServerServiceDefinition> services) {
    var method = ServerReflectionGrpc.getServerReflectionInfoMethod();
    return NAMES.stream()
        .map(
            name ->
                ServerServiceDefinition.builder(name)
                    .addMethod(
                        method.toBuilder()
                            .setFullMethodName(
                                MethodDescriptor.generateFullMethodName(
                                    name, requireNonNull(method.getBareMethodName())))
                            .build(),
                        ServerCalls.asyncBidiStreamingCall(
                            caller -> new Reflection(services, caller)))
                    .build())
        .toList();
  }

  @Override
  public void onNext(ServerReflectionRequest request) {
    ServerReflectionResponse.Builder response =
        ServerReflectionResponse.newBuilder().setOriginalRequest(request);
    if (request.hasListServices()) {
      ListServiceResponse.Builder list = ListServiceResponse.newBuilder();
      services.forEach(
          service ->
              list.addService(
                  ServiceResponse.newBuilder().setName(service.getServiceDescriptor().getName())));
      response.setListServicesResponse(list);
    } else {
      files().stream()
          .filter(
              file ->
                  file.getName().equals(request.getFileByFilename())
                      || declares(file, request.getFileContainingSymbol()))
          .findFirst()
          .ifPresentOrElse(
              file ->
                  response.setFileDescriptorResponse(
                      FileDescriptorResponse.newBuilder()
                          .addFileDescriptorProto(file.toByteString())),
              () ->
                  response.setErrorResponse(
                      ErrorResponse.newBuilder()
                          .setErrorCode(Status.Code.NOT_FOUND.value())
                          .setErrorMessage("not found")));
    }
    caller.onNext(response.build());
  }

  private static boolean declares(FileDescriptorProto file, String symbol) {
    return Stream.concat(
            file.getServiceList().stream().map(ServiceDescriptorProto::getName),
            file.getMessageTypeList().stream().map(DescriptorProto::getName))
        .anyMatch(name -> (symbol + ".").startsWith(file.getPackage() + "." + name + "."));
  }

  private static List<FileDescriptorProto> files() {
    try (InputStream in = Reflection.class.getResourceAsStream(DESCRIPTORS)) {
      return FileDescriptorSet.parseFrom(requireNonNull(in, DESCRIPTORS)).getFileList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void onError(Throwable cancelled) {}

  @Override
  public void onCompleted() {
    caller.onCompleted();
  }
}
