package org.sayso.engine.upload;

import com.google.common.base.Throwables;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.error.WrongClock;
import org.sayso.core.net.Address;
import org.sayso.core.net.BearerToken;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.EnrolRequest;
import org.sayso.proto.EnrolResponse;
import org.sayso.proto.ForgetRequest;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import org.sayso.proto.ShareRequest;
import org.sayso.proto.Sighting;
import org.sayso.proto.UploadRequest;
import org.sayso.proto.VetoRequest;

/**
 * Calls ingest over grpc-okhttp, which a phone has too. A {@link BadInputException} means that the
 * request will never be taken. After a {@link ServiceException} it is safe to send it again.
 */
public final class IngestClient implements AutoCloseable {
  private static final int DEADLINE_SECONDS = 60;

  /** Leaves room for one more scrape of the largest size below the server's limit. */
  public static final int BATCH_BYTES = Scrapes.MAX_REQUEST_BYTES / 2;

  /** The last two are what a connection that breaks in mid-call can give. */
  private static final Set<Status.Code> PASSING =
      EnumSet.of(
          Status.Code.UNAVAILABLE,
          Status.Code.RESOURCE_EXHAUSTED,
          Status.Code.DEADLINE_EXCEEDED,
          Status.Code.INTERNAL,
          Status.Code.CANCELLED);

  private final String server;
  private final ManagedChannel channel;
  private final IngestGrpc.IngestBlockingStub stub;

  public IngestClient(String server, String token) {
    if (!token.matches("[!-~]+")) {
      throw new BadInputException("the token is empty or holds spaces or other stray characters");
    }
    Address address = Address.parse(server);
    OkHttpChannelBuilder builder = OkHttpChannelBuilder.forAddress(address.host(), address.port());
    this.server = server;
    channel = (address.usesTls() ? builder : builder.usePlaintext()).build();
    stub =
        IngestGrpc.newBlockingStub(channel)
            .withCompression("gzip")
            .withInterceptors(
                MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)));
  }

  /** Trades an invitation for a device's token. */
  public static EnrolResponse enrol(String server, String invitation) {
    try (var client = new IngestClient(server, "none")) {
      return client.call(
          ingest -> ingest.enrol(EnrolRequest.newBuilder().setInvitation(invitation).build()));
    }
  }

  /** Returns once Kafka has them all. */
  public List<Receipt> upload(List<Scrape> scrapes) {
    List<Receipt> receipts = new ArrayList<>();
    upload(scrapes, new Retries(0, notice -> {}), receipts::add);
    return receipts;
  }

  /**
   * Sends the scrapes in order, in batches, and repeats only the batch that failed.
   *
   * @param acknowledged is given a receipt for each, so that after a failure it knows what arrived
   */
  public void upload(List<Scrape> scrapes, Retries retries, Consumer<Receipt> acknowledged) {
    for (int next = 0; next < scrapes.size(); ) {
      UploadRequest.Builder batch = UploadRequest.newBuilder();
      for (int bytes = 0; bytes < BATCH_BYTES && next < scrapes.size(); next++) {
        batch.addScrapes(scrapes.get(next));
        bytes += scrapes.get(next).getSerializedSize();
      }
      UploadRequest request = batch.build();
      retries
          .run(() -> call(ingest -> ingest.upload(request)), IngestClient::mayPass)
          .getReceiptsList()
          .forEach(acknowledged);
    }
  }

  /** A certificate that isn't trusted fails as UNAVAILABLE too, and will again. */
  private static boolean mayPass(ServiceException failure) {
    return PASSING.contains(Status.fromThrowable(failure).getCode())
        && Throwables.getCausalChain(failure).stream()
            .noneMatch(CertificateException.class::isInstance);
  }

  public void veto(String packageName, String digest) {
    call(
        ingest ->
            ingest.veto(
                VetoRequest.newBuilder().setPackageName(packageName).setDigest(digest).build()));
  }

  public void share(List<Sighting> sightings) {
    call(ingest -> ingest.share(ShareRequest.newBuilder().addAllSightings(sightings).build()));
  }

  public void forget() {
    call(ingest -> ingest.forget(ForgetRequest.getDefaultInstance()));
  }

  private <T> T call(Function<IngestGrpc.IngestBlockingStub, T> request) {
    // The caller has done the waiting, so the channel must not add its own.
    channel.resetConnectBackoff();
    try {
      return request.apply(stub.withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS));
    } catch (StatusRuntimeException e) {
      Status status = e.getStatus();
      Throwable cause = status.getCause();
      String reason = cause != null ? WrongClock.orMessageOf(cause) : status.getDescription();
      throw switch (status.getCode()) {
        case INVALID_ARGUMENT ->
            new BadInputException(server + " refused the upload: " + reason, e);
        case FAILED_PRECONDITION ->
            new ServiceException(server + " runs an older Sayso; ask its operator to update", e);
        case UNAUTHENTICATED -> new ServiceException(server + " refused the token", e);
        case PERMISSION_DENIED -> new ServiceException(server + " refused: " + reason, e);
        default -> new ServiceException(server + ": not available now (" + reason + ")", e);
      };
    }
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }
}
