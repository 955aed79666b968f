package org.sayso.core.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.sayso.core.wire.WireCursor.UnusualException;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/** What can be told of an encoded {@link SightingRecord} without parsing or checking it. */
public final class Glance {
  /** No field starts with this byte. */
  private static final byte SEPARATOR = 0;

  private final byte[] record;
  private final long receivedAt;
  private final String pseudonym;
  private final int sightingStart;
  private final byte[] shape;

  /** Nothing unless it is encoded as ingest does it. */
  public static Optional<Glance> at(byte[] record) {
    try {
      return Optional.of(new Glance(record));
    } catch (UnusualException e) {
      return Optional.empty();
    }
  }

  private Glance(byte[] record) throws UnusualException {
    this.record = record;
    var fields = new WireCursor(record);
    var kept = ByteBuffer.allocate(record.length);
    receivedAt = fields.int64(SightingRecord.RECEIVED_AT_FIELD_NUMBER);
    fields.copySince(0, kept);
    pseudonym = fields.ascii(SightingRecord.PSEUDONYM_FIELD_NUMBER);
    WireCursor sighting = fields.message(SightingRecord.SIGHTING_FIELD_NUMBER);
    fields.finish();
    sightingStart = sighting.position();

    outline(sighting.message(Sighting.OUTLINE_FIELD_NUMBER), kept);
    int language = sighting.position();
    sighting.skipAll(Sighting.LANGUAGE_FIELD_NUMBER);
    sighting.copySince(language, kept);
    sighting.skipAll(Sighting.WORDS_FIELD_NUMBER);
    sighting.skipAll(Sighting.NAMES_FIELD_NUMBER);
    sighting.finish();
    shape = Arrays.copyOf(kept.array(), kept.position());
  }

  private static void outline(WireCursor outline, ByteBuffer kept) throws UnusualException {
    int start = outline.position();
    outline.skip(Scrape.PACKAGE_NAME_FIELD_NUMBER);
    outline.int64(Scrape.VERSION_CODE_FIELD_NUMBER);
    outline.copySince(start, kept);
    kept.put(SEPARATOR);
    while (outline.has(Scrape.NODES_FIELD_NUMBER)) {
      node(outline.message(Scrape.NODES_FIELD_NUMBER), kept);
    }
    outline.skipAll(Scrape.STEP_FIELD_NUMBER);
    outline.finish();
  }

  private static void node(WireCursor node, ByteBuffer kept) throws UnusualException {
    int parent = node.position();
    node.sint32(ScrapedNode.PARENT_FIELD_NUMBER);
    node.copySince(parent, kept);
    node.int32(ScrapedNode.INDEX_FIELD_NUMBER);

    int names = node.position();
    node.skipAll(ScrapedNode.CLASS_NAME_FIELD_NUMBER);
    node.skipAll(ScrapedNode.RESOURCE_ID_FIELD_NUMBER);
    node.copySince(names, kept);
    node.skipAll(ScrapedNode.TEXT_FIELD_NUMBER);
    node.skipAll(ScrapedNode.DESCRIPTION_FIELD_NUMBER);
    node.skipAll(ScrapedNode.HINT_FIELD_NUMBER);

    int traits = node.position();
    node.int32(ScrapedNode.TRAITS_FIELD_NUMBER);
    node.copySince(traits, kept);
    node.sint32(ScrapedNode.LEFT_FIELD_NUMBER);
    node.sint32(ScrapedNode.TOP_FIELD_NUMBER);
    node.sint32(ScrapedNode.RIGHT_FIELD_NUMBER);
    node.sint32(ScrapedNode.BOTTOM_FIELD_NUMBER);
    node.finish();
    kept.put(SEPARATOR);
  }

  public long receivedAt() {
    return receivedAt;
  }

  public String pseudonym() {
    return pseudonym;
  }

  /**
   * Equal only for records with the same stamp, app, version and language, whose nodes have the
   * same parents, classes, ids and traits. Texts, positions, words, names and the step play no
   * part.
   */
  public byte[] shape() {
    return shape;
  }

  /** Still encoded. */
  public byte[] sighting() {
    return Arrays.copyOfRange(record, sightingStart, record.length);
  }
}
