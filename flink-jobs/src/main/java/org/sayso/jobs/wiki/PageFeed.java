package org.sayso.jobs.wiki;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.sayso.core.error.ServiceException;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.TopicScan;
import org.sayso.ingest.kafka.Topics;
import org.sayso.wiki.feed.FolderWatch;
import org.sayso.wiki.feed.PageChange;
import org.sayso.wiki.feed.PendingChanges;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.read.WikiFolder;

/** Makes the wiki's topic match a folder. One feed at a time writes to a topic. */
public final class PageFeed implements AutoCloseable {
  /** Deletes a key that no page has. */
  private static final PageChange NO_CHANGE = PageChange.of("none", null);

  /** Kafka starts a new segment only for a record that comes later than its limit. */
  private static final Duration SEGMENT_CLOSABLE_AFTER =
      Topics.WIKI_COMPACTED_AFTER.plusMillis(500);

  private final KafkaAccess kafka;
  private final Path root;
  private final Consumer<String> warnings;
  private final Map<String, String> known;
  private final KafkaProducer<String, byte[]> producer;
  private long lastSent = System.nanoTime();

  /** Whether Kafka's open segment may hold pages. True at first: the last feed may have crashed. */
  private boolean segmentOpen = true;

  /** {@code warnings} name files, and are for the wiki's owner. */
  public PageFeed(KafkaAccess kafka, Path folder, Path index, Consumer<String> warnings) {
    this.kafka = kafka;
    this.warnings = warnings;
    root = folder;
    Map<String, PageChange> onTopic = new HashMap<>();
    TopicScan.read(
        kafka,
        Topics.WIKI_PAGES,
        record -> onTopic.put(record.key(), PageChange.of(record.key(), record.value())));
    known = PendingChanges.delivered(onTopic.values(), Commits.stamps(index).orElse(Map.of()));
    Properties properties = kafka.properties();
    properties.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, Topics.WIKI_RECORD_BYTES);
    producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
  }

  /** Sends what has changed, and returns once Kafka has it. */
  public static void sendOnce(KafkaAccess kafka, Path root, Path index, Consumer<String> warnings) {
    try (var feed = new PageFeed(kafka, root, index, warnings)) {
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
      if (segmentOpen && nanosUntilClosable() <= 0) {
        closeSegment();
      }
      return;
    }
    sendAndWait(PendingChanges.read(folder, changes, warnings));
    lastSent = System.nanoTime();
    segmentOpen = true;
  }

  private long nanosUntilClosable() {
    return SEGMENT_CLOSABLE_AFTER.toNanos() - (System.nanoTime() - lastSent);
  }

  /**
   * Kafka never compacts the segment that it is writing, so a page's old text would stay until the
   * next edit. A record that deletes nothing closes that segment.
   */
  private void closeSegment() {
    sendAndWait(List.of(NO_CHANGE));
    segmentOpen = false;
  }

  private void sendAndWait(List<PageChange> changes) {
    List<Future<RecordMetadata>> sent = new ArrayList<>();
    for (PageChange change : changes) {
      // Only a null value lets compaction remove the key.
      byte[] value = change.value().length == 0 ? null : change.value();
      sent.add(producer.send(new ProducerRecord<>(Topics.WIKI_PAGES, change.key(), value)));
    }
    try {
      for (Future<RecordMetadata> record : sent) {
        record.get();
      }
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
      if (segmentOpen) {
        TimeUnit.NANOSECONDS.sleep(nanosUntilClosable());
        closeSegment();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
