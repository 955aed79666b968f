package org.sayso.cli;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.Manifest;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.infra.console.Pipeline;
import org.sayso.jobs.packs.PackReport;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** A pipeline without Kafka and Flink, whose snapshots are built on demand by the real code. */
final class CannedPipeline implements Pipeline {
  final List<Scrape> scrapes = new ArrayList<>();
  final List<SightingRecord> reports = new ArrayList<>();
  final List<String> rejectNotes = new ArrayList<>();
  final List<PackReport.Line> packLines = new ArrayList<>();
  final Set<String> erased = ConcurrentHashMap.newKeySet();
  volatile boolean cdnIsDown;

  @Override
  public List<Check> health() {
    return List.of(
        new Check("Kafka", true, "All read."), new Check("Ingest", false, "Nothing listens."));
  }

  @Override
  public Manifest manifest() {
    if (cdnIsDown) {
      throw new ServiceException("the CDN is down");
    }
    SortedMap<String, Manifest.Entry> entries = new TreeMap<>();
    Stream.concat(
            scrapes.stream(), reports.stream().map(record -> record.getSighting().getOutline()))
        .map(Scrape::getPackageName)
        .distinct()
        .forEach(
            app ->
                build(app)
                    .ifPresent(
                        file ->
                            entries.put(
                                app,
                                new Manifest.Entry(
                                    1, app, file.length, Bytes.sha256(file), Map.of()))));
    return new Manifest(1, entries, List.of());
  }

  private Optional<byte[]> build(String app) {
    return AppSnapshot.build(evidence(app), k());
  }

  @Override
  public byte[] snapshot(Manifest.Entry entry) {
    return build(entry.url()).orElseThrow();
  }

  @Override
  public Evidence evidence(String app) {
    return new Evidence(
        app,
        scrapes.stream().filter(scrape -> scrape.getPackageName().equals(app)).toList(),
        reports.stream()
            .filter(record -> record.getSighting().getOutline().getPackageName().equals(app))
            .toList(),
        Set.copyOf(erased));
  }

  @Override
  public int k() {
    return AppSnapshot.DEFAULT_K;
  }

  @Override
  public Optional<PackReport> packs() {
    return Optional.of(new PackReport(Instant.EPOCH, "", packLines));
  }

  @Override
  public void rejects(Consumer<String> note) {
    rejectNotes.forEach(note);
  }

  @Override
  public void veto(String packageName, String digest) {
    erased.add(digest);
  }
}
