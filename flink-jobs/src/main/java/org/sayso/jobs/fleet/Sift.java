package org.sayso.jobs.fleet;

import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.sayso.core.error.BadInputException;
import org.sayso.core.wire.Glance;
import org.sayso.ingest.kafka.Topics;

/**
 * Passes valid records on, and for anything else a note that holds none of the record's bytes.
 * Sightings wait a moment on the {@link Shortlist}, but never past a checkpoint, so there is no
 * state to save. One that the list rules out is dropped without a further look.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class Sift extends AbstractStreamOperator<Bundle>
    implements OneInputStreamOperator<RawRecord, Bundle> {
  private static final long serialVersionUID = 1;

  static final OutputTag<String> REJECTS = new OutputTag<>("rejects", Types.STRING);

  /** Less than a build gathers changes for, or a backlog would look quiet between releases. */
  private static final long HOLD_MILLIS = BuildSnapshots.GATHER_MILLIS / 2;

  private final Set<String> forgottenAtStart;
  private transient Shortlist shortlist;
  private transient KnownCells cells;

  Sift(Set<String> forgottenAtStart) {
    this.forgottenAtStart = Set.copyOf(forgottenAtStart);
  }

  @Override
  public void open() throws Exception {
    super.open();
    shortlist = new Shortlist();
    cells = new KnownCells();
    var unused =
        getProcessingTimeService()
            .scheduleWithFixedDelay(time -> release(), HOLD_MILLIS, HOLD_MILLIS);
  }

  @Override
  public void processElement(StreamRecord<RawRecord> element) {
    RawRecord record = element.getValue();
    switch (record.topic()) {
      case Topics.SIGHTINGS -> takeSighting(record);
      case Topics.SCRAPES -> read(record).map(Bundle::ofScrape).ifPresent(this::passOn);
      default -> read(record).ifPresent(this::takeErasure);
    }
  }

  private void takeSighting(RawRecord record) {
    Glance glance = Glance.at(record.value()).orElse(null);
    Cell known = glance == null ? null : cells.of(glance);
    if (glance != null && known != null) {
      offer(
          record,
          known,
          glance.pseudonym(),
          () -> orNote(record, () -> Validate.sighting(record, glance, known.name())));
      return;
    }
    Optional<Fact> sighting = read(record);
    if (sighting.isPresent()) {
      var cell = new Cell(sighting.get().packageName(), sighting.get().cell());
      if (glance != null) {
        cells.remember(glance, cell);
      }
      offer(record, cell, sighting.get().subject(), () -> sighting);
    }
  }

  private void offer(
      RawRecord record, Cell cell, String pseudonym, Supplier<Optional<Fact>> checked) {
    if (!forgottenAtStart.contains(pseudonym)) {
      shortlist.offer(cell, new Shortlist.Candidate(pseudonym, record.value().length, checked));
    }
    if (shortlist.isFull()) {
      release();
    }
  }

  private Optional<Fact> read(RawRecord record) {
    return orNote(record, () -> Validate.read(record));
  }

  private Optional<Fact> orNote(RawRecord record, Supplier<Fact> validation) {
    try {
      return Optional.of(validation.get());
    } catch (BadInputException e) {
      var note = new JsonObject();
      note.addProperty("topic", record.topic());
      note.addProperty("partition", record.partition());
      note.addProperty("offset", record.offset());
      note.addProperty("reason", e.getMessage());
      output.collect(REJECTS, new StreamRecord<>(note.toString()));
      return Optional.empty();
    }
  }

  private void takeErasure(Fact erasure) {
    // It must not overtake the sightings that it is to erase.
    release();
    Bundle.ofErasure(erasure).forEach(this::passOn);
  }

  private void release() {
    shortlist.release(getProcessingTimeService().getCurrentProcessingTime()).forEach(this::passOn);
  }

  private void passOn(Bundle bundle) {
    output.collect(new StreamRecord<>(bundle));
  }

  @Override
  public void prepareSnapshotPreBarrier(long checkpoint) {
    release();
  }

  /** The last watermark has snapshots built, and comes before {@link #finish}. */
  @Override
  public void processWatermark(Watermark mark) throws Exception {
    release();
    super.processWatermark(mark);
  }

  @Override
  public void finish() {
    release();
  }
}
