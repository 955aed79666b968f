package org.sayso.jobs.fleet;

import com.google.protobuf.InvalidProtocolBufferException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.error.BadInputException;
import org.sayso.fleet.Evidence;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.TopicScan;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** Evidence, read straight from the topics by the job's own rules. */
public final class StoredEvidence {
  private StoredEvidence() {}

  public static Evidence of(String packageName, KafkaAccess kafka)
      throws InvalidProtocolBufferException {
    List<Scrape> scrapes = new ArrayList<>();
    for (byte[] payload : payloads(packageName, kafka, Topics.SCRAPES)) {
      scrapes.add(Scrape.parseFrom(payload));
    }
    List<SightingRecord> sightings = new ArrayList<>();
    for (byte[] payload : payloads(packageName, kafka, Topics.SIGHTINGS)) {
      sightings.add(SightingRecord.parseFrom(payload));
    }
    // Read last, so that an erasure during the scan still counts.
    return new Evidence(packageName, scrapes, sightings, erased(kafka));
  }

  /** The pseudonyms and digests that the erasures name. */
  public static Set<String> erased(KafkaAccess kafka) {
    Set<String> subjects = new HashSet<>();
    TopicScan.read(kafka, Topics.ERASURES, record -> subjects.add(String.valueOf(record.key())));
    return subjects;
  }

  private static List<byte[]> payloads(String packageName, KafkaAccess kafka, String topic) {
    var expiry = new Expiry(Clock.systemUTC());
    List<byte[]> payloads = new ArrayList<>();
    TopicScan.read(
        kafka,
        topic,
        record -> {
          try {
            ValidRecord valid = ValidRecord.parse(RawRecord.of(record));
            if (valid.packageName().equals(packageName) && !expiry.hasEnded(valid)) {
              payloads.add(valid.payload());
            }
          } catch (BadInputException e) {
            // It is no evidence, and the job writes the note about it.
          }
        });
    return payloads;
  }
}
