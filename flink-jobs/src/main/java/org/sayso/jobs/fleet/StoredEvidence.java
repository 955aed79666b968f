package org.sayso.jobs.fleet;

import com.google.protobuf.InvalidProtocolBufferException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.fleet.Evidence;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.topic.TopicScan;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** One app's evidence, read straight from the topics by the job's own rules. */
public final class StoredEvidence {
  private StoredEvidence() {}

  public static Evidence of(String packageName, KafkaAccess kafka)
      throws InvalidProtocolBufferException {
    List<Scrape> scrapes = new ArrayList<>();
    for (Fact fact : facts(packageName, kafka, Topics.SCRAPES)) {
      scrapes.add(Scrape.parseFrom(fact.payload()));
    }
    List<SightingRecord> reports = new ArrayList<>();
    for (Fact fact : facts(packageName, kafka, Topics.SIGHTINGS)) {
      reports.add(SightingRecord.parseFrom(fact.payload()));
    }
    // Read last, so that an erasure during the scan still counts.
    return new Evidence(packageName, scrapes, reports, Erasures.subjects(kafka));
  }

  private static List<Fact> facts(String packageName, KafkaAccess kafka, String topic) {
    List<Fact> facts = new ArrayList<>();
    TopicScan.read(
        kafka,
        topic,
        record ->
            Optional.ofNullable(record.value())
                .flatMap(
                    value ->
                        valid(new RawRecord(topic, record.partition(), record.offset(), value)))
                .filter(fact -> fact.packageName().equals(packageName))
                .ifPresent(facts::add));
    return facts;
  }

  /** Noting a bad record is the job's business. */
  private static Optional<Fact> valid(RawRecord record) {
    try {
      return Optional.of(Validate.read(record));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }
}
