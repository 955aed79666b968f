package org.sayso.jobs.fleet;

import com.google.gson.JsonObject;
import com.google.protobuf.InvalidProtocolBufferException;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.sayso.core.error.BadInputException;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Topics;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;

/** Passes valid scrapes on, and for anything else a note that holds none of the record's bytes. */
final class Validate extends ProcessFunction<RawRecord, Upload> {
  private static final long serialVersionUID = 1;

  static final OutputTag<String> REJECTS = new OutputTag<>("rejects", Types.STRING);

  @Override
  public void processElement(RawRecord record, Context context, Collector<Upload> out) {
    Scrape scrape;
    try {
      scrape = scrapeIn(record.value());
    } catch (BadInputException e) {
      var note = new JsonObject();
      note.addProperty("topic", Topics.SCRAPES);
      note.addProperty("partition", record.partition());
      note.addProperty("offset", record.offset());
      note.addProperty("reason", e.getMessage());
      context.output(REJECTS, note.toString());
      return;
    }
    out.collect(
        new Upload(
            scrape.getPackageName(),
            scrape.getVersionCode(),
            scrape.toByteArray(),
            record.partition(),
            record.offset()));
  }

  private static Scrape scrapeIn(byte[] value) {
    try {
      ScrapeRecord record = ScrapeRecord.parseFrom(value);
      if (!record.hasScrape()) {
        throw new BadInputException("the record holds no scrape");
      }
      return Scrapes.encode(Scrapes.decode(record.getScrape()));
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("the record is not a ScrapeRecord", e);
    }
  }
}
