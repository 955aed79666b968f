package org.sayso.engine.upload;

import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.wire.BearerToken;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.net.Address;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import org.sayso.proto.UploadRequest;

/** Sends scrapes over grpc-okhttp, which a phone has too. */
public final class IngestClient implements AutoCloseable {
  private static final int DEADLINE_SECONDS = 60;

  /** Leaves room for one more scrape of the largest size below the server's limit. */
  private static final int BATCH_BYTES = Scrapes.MAX_REQUEST_BYTES / 2;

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
            .withInterceptors(
                MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)));
  }

  /** Returns once Kafka has them all. After a failure it is safe to send them all again. */
  public List<Receipt> upload(List<Scrape> scrapes) {
    List<Receipt> receipts = new ArrayList<>();
    UploadRequest.Builder batch = UploadRequest.newBuilder();
    int bytes = 0;
    for (Scrape scrape : scrapes) {
      batch.addScrapes(scrape);
      bytes += scrape.getSerializedSize();
      if (bytes >= BATCH_BYTES || receipts.size() + batch.getScrapesCount() == scrapes.size()) {
        receipts.addAll(send(batch.build()));
        batch = UploadRequest.newBuilder();
        bytes = 0;
      }
    }
    return receipts;
  }

  private List<Receipt> send(UploadRequest request) {
    try {
      return stub.withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS)
          .upload(request)
          .getReceiptsList();
    } catch (StatusRuntimeException e) {
      Status status = e.getStatus();
      Throwable cause = status.getCause();
      String reason = cause != null ? cause.getMessage() : status.getDescription();
      throw switch (status.getCode()) {
        case INVALID_ARGUMENT ->
            new BadInputException(server + " refused the upload: " + reason, e);
        case UNAUTHENTICATED -> new ServiceException(server + " refused the token", e);
        default -> new ServiceException(server + ": can't take the upload (" + reason + ")", e);
      };
    }
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }
}
