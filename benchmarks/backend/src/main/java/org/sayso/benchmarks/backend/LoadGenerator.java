package org.sayso.benchmarks.backend;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.Uninterruptibles;
import io.grpc.CallOptions;
import io.grpc.ClientInterceptors;
import io.grpc.Compressor;
import io.grpc.CompressorRegistry;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.protobuf.lite.ProtoLiteUtils;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.net.Address;
import org.sayso.core.net.BearerToken;
import org.sayso.ingest.Registry;
import org.sayso.proto.Acknowledgement;
import org.sayso.proto.EnrolRequest;
import org.sayso.proto.EnrolResponse;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.ShareRequest;
import org.sayso.proto.Sighting;

/**
 * Many devices calling ingest at once. Requests are packed beforehand, as that is work for the
 * phones' processors and not for the server's.
 */
final class LoadGenerator implements AutoCloseable {
  /** Ingest takes eight calls at once on each, and the rest wait their turn. */
  private static final int CONNECTIONS = 32;

  private static final int DEADLINE_MINUTES = 10;

  private static final MethodDescriptor<byte[], Acknowledgement> SHARE_PACKED =
      IngestGrpc.getShareMethod().toBuilder(
              new RawBytes(), ProtoLiteUtils.marshaller(Acknowledgement.getDefaultInstance()))
          .build();

  private final List<ManagedChannel> channels = new ArrayList<>();
  private final String invitation;

  LoadGenerator(BenchmarkStack stack) {
    try (Registry registry = stack.folder().openRegistry()) {
      invitation = registry.invite(Integer.MAX_VALUE);
    }
    CompressorRegistry compressors = CompressorRegistry.newEmptyInstance();
    compressors.register(new AlreadyGzipped());
    Address ingest = Address.parse(stack.endpoints().ingest());
    while (channels.size() < CONNECTIONS) {
      channels.add(
          NettyChannelBuilder.forAddress(new InetSocketAddress(ingest.host(), ingest.port()))
              .usePlaintext()
              .directExecutor()
              .disableRetry()
              .flowControlWindow(NettyChannelBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
              .compressorRegistry(compressors)
              .build());
    }
  }

  static byte[] pack(List<Sighting> sightings) {
    return Bytes.gzip(ShareRequest.newBuilder().addAllSightings(sightings).build().toByteArray());
  }

  /** Returns the new devices' tokens. */
  List<String> enrol(int devices) {
    var enrolment = EnrolRequest.newBuilder().setInvitation(invitation).build();
    return forEach(
            devices,
            device ->
                ClientCalls.futureUnaryCall(
                    channelOf(device).newCall(IngestGrpc.getEnrolMethod(), withDeadline()),
                    enrolment))
        .stream()
        .map(EnrolResponse::getToken)
        .toList();
  }

  /** Enrols a new device for each packed request, and then times the requests alone. */
  Duration share(List<byte[]> requests) {
    return share(enrol(requests.size()), requests);
  }

  /** Each device sends the packed request at its own place. */
  Duration share(List<String> tokens, List<byte[]> requests) {
    long start = System.nanoTime();
    forEach(requests.size(), device -> share(device, tokens.get(device), requests.get(device)));
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private ListenableFuture<Acknowledgement> share(int device, String token, byte[] request) {
    return ClientCalls.futureUnaryCall(
        ClientInterceptors.intercept(
                channelOf(device),
                MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)))
            .newCall(SHARE_PACKED, withDeadline().withCompression("gzip")),
        request);
  }

  private ManagedChannel channelOf(int device) {
    return channels.get(device % CONNECTIONS);
  }

  private static CallOptions withDeadline() {
    return CallOptions.DEFAULT.withDeadlineAfter(DEADLINE_MINUTES, TimeUnit.MINUTES);
  }

  /** Starts all calls, and then waits once. */
  private static <T> List<T> forEach(int devices, IntFunction<ListenableFuture<T>> call) {
    try {
      return requireNonNull(
          Uninterruptibles.getUninterruptibly(
              Futures.allAsList(IntStream.range(0, devices).mapToObj(call).toList())));
    } catch (ExecutionException e) {
      throw new ServiceException("the benchmark failed: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    channels.forEach(ManagedChannel::shutdownNow);
  }

  private static final class RawBytes implements MethodDescriptor.Marshaller<byte[]> {
    @Override
    public InputStream stream(byte[] bytes) {
      return new ByteArrayInputStream(bytes);
    }

    @Override
    public byte[] parse(InputStream stream) {
      throw new UnsupportedOperationException("requests are only sent");
    }
  }

  private static final class AlreadyGzipped implements Compressor {
    @Override
    public String getMessageEncoding() {
      return "gzip";
    }

    @Override
    public OutputStream compress(OutputStream out) {
      return out;
    }
  }
}
