package org.sayso.jobs.wiki;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.ServiceException;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.topic.TopicScan;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.WikiFolder;
import org.sayso.wiki.watch.FolderWatch;

/** Makes the wiki's topic match a folder. One feed at a time writes to a topic. */
public final class PageFeed implements AutoCloseable {
  /** No page has this key, and no file this stamp. */
  private static final String NONE = "none";

  /** Kafka starts a new segment only for a record that comes later than its limit. */
  private static final Duration SEAL_AFTER = Topics.WIKI_COMPACTED_AFTER.plusMillis(500);

  private final KafkaAccess kafka;
  private final Path root;
  private final Consumer<String> warnings;
  private final Map<String, String> known;
  private final KafkaProducer<String, byte[]> producer;
  private long lastSent = System.nanoTime();

  /** At first, since the last feed may have been killed. */
  private boolean unsealed = true;

  /** {@code warnings} name files, and are for the wiki's owner. */
  public PageFeed(
      KafkaAccess kafka, Path folder, WikiSettings settings, Consumer<String> warnings) {
    this.kafka = kafka;
    this.warnings = warnings;
    root = folder;
    known = delivered(kafka, Commits.stamps(settings.index()).orElse(Map.of()));
    Properties properties = kafka.properties();
    properties.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, Topics.WIKI_RECORD_BYTES);
    producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
  }

  /**
   * A page on which the topic and the index differ is sent again. So an index that was lost, or is
   * of an older format, fills up even though the job's checkpoint is past its pages.
   */
  private static Map<String, String> delivered(KafkaAccess kafka, Map<String, String> indexed) {
    Map<String, Optional<Map.Entry<String, String>>> latest = new HashMap<>();
    TopicScan.read(
        kafka,
        Topics.WIKI_PAGES,
        record -> {
          PageChange change = PageChange.of(record.key(), record.value());
          latest.put(change.key(), change.page().map(page -> Map.entry(page.path(), page.stamp())));
        });
    Map<String, String> stamps = new HashMap<>();
    indexed.keySet().forEach(path -> stamps.put(path, NONE));
    latest.values().stream()
        .flatMap(Optional::stream)
        .forEach(
            page ->
                stamps.put(
                    page.getKey(),
                    page.getValue().equals(indexed.get(page.getKey())) ? page.getValue() : NONE));
    return stamps;
  }

  /** Sends what has changed, and returns once Kafka has it. */
  public static void sendOnce(
      KafkaAccess kafka, Path root, WikiSettings settings, Consumer<String> warnings) {
    try (var feed = new PageFeed(kafka, root, settings, warnings)) {
      WikiFolder folder = WikiFolder.list(root, warnings);
      feed.send(folder, folder.since(feed.known));
    }
  }

  /** Sends changes as they happen. Close the watch before the feed. */
  public FolderWatch watch() {
    return new FolderWatch(root, known, this::send, warnings);
  }

  private void send(WikiFolder folder, WikiFolder.Changes changes) {
    if (changes.isEmpty()) {
      if (unsealed && nanosUntilSeal() <= 0) {
        seal();
      }
      return;
    }
    List<Future<RecordMetadata>> sent = new ArrayList<>();
    changes.deleted().forEach(path -> sent.add(send(PageChange.keyOf(path), null)));
    List<Page> pages = new ArrayList<>();
    for (String path : changes.changed()) {
      folder
          .read(path)
          .ifPresentOrElse(
              raw -> pages.add(Page.parse(raw, warnings)),
              () -> sent.add(send(PageChange.keyOf(path), null)));
    }
    // A container would list a restricted page for as long as the job knew nothing of that page.
    pages.stream()
        .sorted(Comparator.comparing(Page::isLive))
        .map(PageChange::of)
        .forEach(change -> sent.add(send(change.key(), change.value())));
    sent.forEach(this::await);
    lastSent = System.nanoTime();
    unsealed = true;
  }

  private long nanosUntilSeal() {
    return SEAL_AFTER.toNanos() - (System.nanoTime() - lastSent);
  }

  /**
   * Kafka never compacts the segment that it is writing, so a page's old text would stay until the
   * next edit. A record that deletes nothing closes that segment.
   */
  private void seal() {
    await(send(NONE, null));
    unsealed = false;
  }

  private Future<RecordMetadata> send(String key, byte @Nullable [] value) {
    return producer.send(new ProducerRecord<>(Topics.WIKI_PAGES, key, value));
  }

  private void await(Future<RecordMetadata> sent) {
    try {
      sent.get();
    } catch (ExecutionException e) {
      throw new ServiceException(kafka + " did not take the wiki's changes: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ServiceException("stopped while sending the wiki's changes", e);
    }
  }

  @Override
  public void close() {
    try (producer) {
      if (unsealed) {
        TimeUnit.NANOSECONDS.sleep(nanosUntilSeal());
        seal();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
