package org.sayso.ingest;

import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.IngestGrpc;
import org.sayso.proto.Receipt;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.UploadRequest;
import org.sayso.proto.UploadResponse;

/**
 * Takes a request whole or not at all: one invalid scrape refuses it before anything is written.
 */
final class IngestService extends IngestGrpc.IngestImplBase {
  private final ScrapeLog log;
  private final Clock clock;

  IngestService(ScrapeLog log, Clock clock) {
    this.log = log;
    this.clock = clock;
  }

  @Override
  public void upload(UploadRequest request, StreamObserver<UploadResponse> response) {
    try {
      List<Receipt> receipts = log.append(records(request));
      response.onNext(UploadResponse.newBuilder().addAllReceipts(receipts).build());
      response.onCompleted();
    } catch (BadInputException e) {
      response.onError(Status.INVALID_ARGUMENT.withDescription(e.getMessage()).asException());
    } catch (ServiceException e) {
      response.onError(Status.UNAVAILABLE.withDescription(e.getMessage()).asException());
    }
  }

  private List<ScrapeRecord> records(UploadRequest request) {
    List<ScrapeRecord> records = new ArrayList<>();
    for (Scrape scrape : request.getScrapesList()) {
      try {
        // Encoded anew, so that nothing which the tree drops, such as a password, reaches Kafka.
        Scrape clean = Scrapes.encode(Scrapes.decode(scrape));
        records.add(
            ScrapeRecord.newBuilder().setReceivedAt(clock.millis()).setScrape(clean).build());
      } catch (BadInputException e) {
        throw e.in("scrape " + records.size());
      }
    }
    return records;
  }
}
