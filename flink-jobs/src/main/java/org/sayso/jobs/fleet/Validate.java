package org.sayso.jobs.fleet;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.CheckedSighting;
import org.sayso.core.wire.Glance;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.SightingRecord;

/** Reads records as facts. A complaint never quotes the record. */
final class Validate {
  private static final int PSEUDONYM_DIGITS = 32;
  private static final int ID_DIGITS = 16;

  private Validate() {}

  static Fact read(RawRecord raw) {
    return switch (raw.topic()) {
      case Topics.SCRAPES -> scrape(raw);
      case Topics.SIGHTINGS -> sighting(raw);
      default -> erasure(raw);
    };
  }

  private static <T> T parse(Parser<T> parser, RawRecord raw) {
    try {
      return parser.parseFrom(raw.value());
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("the record is not of this topic's type", e);
    }
  }

  private static Fact scrape(RawRecord raw) {
    ScrapeRecord record = parse(ScrapeRecord.parser(), raw);
    if (!record.hasScrape()) {
      throw new BadInputException("the record holds no scrape");
    }
    Scrape scrape = Scrapes.clean(record.getScrape());
    byte[] bytes = scrape.toByteArray();
    return new Fact(
        Fact.Kind.SCRAPE,
        scrape.getPackageName(),
        Long.toString(scrape.getVersionCode()),
        id(bytes),
        "",
        bytes,
        raw.partition(),
        raw.offset());
  }

  private static Fact sighting(RawRecord raw) {
    SightingRecord record = parse(SightingRecord.parser(), raw);
    return sighting(
        raw,
        record.getReceivedAt(),
        pseudonym(record.getPseudonym()),
        CheckedSighting.of(record.getSighting()),
        DeviceSample.keyOf(record));
  }

  /** The same as {@link #read} but quicker, for a sighting whose cell is known. */
  static Fact sighting(RawRecord raw, Glance glance, String cell) {
    return sighting(
        raw,
        glance.receivedAt(),
        pseudonym(glance.pseudonym()),
        CheckedSighting.of(glance.sighting()),
        cell);
  }

  private static Fact sighting(
      RawRecord raw, long receivedAt, String pseudonym, CheckedSighting sighting, String cell) {
    // Sorts first if it reveals words, so that those are the last to lose their place.
    String id = (sighting.revealed().isEmpty() ? "1" : "0") + id(sighting.bytes());
    return new Fact(
        Fact.Kind.SIGHTING,
        sighting.packageName(),
        cell,
        pseudonym,
        id,
        Sightings.record(receivedAt, pseudonym, sighting.bytes()),
        raw.partition(),
        raw.offset());
  }

  private static String pseudonym(String text) {
    if (!isPseudonym(text)) {
      throw new BadInputException("the record has no pseudonym");
    }
    return text;
  }

  private static Fact erasure(RawRecord raw) {
    Erasure erasure = parse(Erasure.parser(), raw);
    String subject = erasure.getSubject();
    if (!isPseudonym(subject) && !Digests.isDigest(subject)) {
      throw new BadInputException("the erasure names neither a pseudonym nor a digest");
    }
    return new Fact(
        Fact.Kind.ERASURE,
        PackageNames.check(erasure.getPackageName()),
        "",
        subject,
        "",
        new byte[0],
        raw.partition(),
        raw.offset());
  }

  private static boolean isPseudonym(String text) {
    return text.length() == PSEUDONYM_DIGITS && Bytes.isHex(text);
  }

  private static String id(byte[] bytes) {
    return Bytes.sha256(bytes, ID_DIGITS);
  }
}
