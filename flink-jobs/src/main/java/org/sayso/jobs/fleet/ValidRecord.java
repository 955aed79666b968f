package org.sayso.jobs.fleet;

import com.google.protobuf.InvalidProtocolBufferException;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/**
 * A Kafka record that has been parsed and validated. Public only because Flink's serialiser needs
 * that.
 *
 * @param shard the part of its app's traffic that it travels in
 * @param sampleKey the sample that it competes for a place in
 * @param subject a device's pseudonym, the digest of a publisher's screen, or what an erasure names
 * @param id tells a device's sightings apart
 * @param week in which ingest stamped it; 0 for an erasure, which never expires
 * @param payload a {@link Scrape} or a {@link SightingRecord}
 */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record ValidRecord(
    Kind kind,
    String packageName,
    int shard,
    String sampleKey,
    String subject,
    String id,
    long week,
    byte[] payload,
    int partition,
    long offset) {
  /** How many subtasks one app's sightings can be spread over. It is part of the state's keys. */
  static final int SHARDS = 16;

  private static final int PSEUDONYM_DIGITS = 32;
  private static final int ID_DIGITS = 16;

  /** Which topic it came from. */
  public enum Kind {
    SCRAPE,
    SIGHTING,
    ERASURE
  }

  /** Throws a {@link BadInputException} that never quotes the record. */
  static ValidRecord parse(RawRecord raw) {
    try {
      return switch (raw.topic()) {
        case Topics.SCRAPES -> of(ScrapeRecord.parseFrom(raw.value()), raw);
        case Topics.SIGHTINGS -> of(SightingRecord.parseFrom(raw.value()), raw);
        default -> of(Erasure.parseFrom(raw.value()), raw);
      };
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("the record is not of this topic's type", e);
    }
  }

  private static ValidRecord of(ScrapeRecord record, RawRecord raw) {
    if (!record.hasScrape()) {
      throw new BadInputException("the record holds no scrape");
    }
    Scrape scrape = Scrapes.clean(record.getScrape());
    byte[] bytes = scrape.toByteArray();
    // Publishers share one extra shard, which keeps their uploads in order.
    return new ValidRecord(
        Kind.SCRAPE,
        scrape.getPackageName(),
        SHARDS,
        Long.toString(scrape.getVersionCode()),
        Bytes.sha256(bytes, ID_DIGITS),
        "",
        DeviceSample.weekAt(record.getReceivedAt()),
        bytes,
        raw.partition(),
        raw.offset());
  }

  private static ValidRecord of(SightingRecord record, RawRecord raw) {
    if (!isPseudonym(record.getPseudonym())) {
      throw new BadInputException("the record has no pseudonym");
    }
    Sighting sighting = Sightings.check(record.getSighting());
    SightingRecord checked =
        SightingRecord.newBuilder()
            .setReceivedAt(record.getReceivedAt())
            .setPseudonym(record.getPseudonym())
            .setSighting(sighting)
            .build();
    String sampleKey = DeviceSample.keyOf(checked);
    // Sorts first if it reveals words, so that those are the last to be evicted.
    String id =
        (sighting.getWordsCount() > 0 ? "0" : "1")
            + Bytes.sha256(sighting.toByteArray(), ID_DIGITS);
    return new ValidRecord(
        Kind.SIGHTING,
        sighting.getOutline().getPackageName(),
        Math.floorMod(sampleKey.hashCode(), SHARDS),
        sampleKey,
        record.getPseudonym(),
        id,
        DeviceSample.weekAt(record.getReceivedAt()),
        checked.toByteArray(),
        raw.partition(),
        raw.offset());
  }

  private static ValidRecord of(Erasure erasure, RawRecord raw) {
    String subject = erasure.getSubject();
    if (!isPseudonym(subject) && !Digests.isDigest(subject)) {
      throw new BadInputException("the erasure names neither a pseudonym nor a digest");
    }
    String app = PackageNames.check(erasure.getPackageName());
    return new ValidRecord(
        Kind.ERASURE, app, 0, "", subject, "", 0, new byte[0], raw.partition(), raw.offset());
  }

  private static boolean isPseudonym(String text) {
    return text.length() == PSEUDONYM_DIGITS && Bytes.isHex(text);
  }

  ValidRecord inShard(int other) {
    return new ValidRecord(
        kind, packageName, other, sampleKey, subject, id, week, payload, partition, offset);
  }

  String shardKey() {
    return packageName + " " + shard;
  }
}
