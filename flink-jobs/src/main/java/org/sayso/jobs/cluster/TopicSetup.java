package org.sayso.jobs.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.sayso.core.wire.Sightings;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;

/**
 * Makes the topics. Their retention and compaction are what erasure rests on, so they are not
 * settings.
 *
 * @param partitions of the two topics that carry screens
 */
public record TopicSetup(int partitions, int replicas) {
  private static final long FOR_GOOD = -1;

  /**
   * How long a segment stays open, as Kafka deletes and compacts closed ones only. In a quiet
   * topic, ingest sends the record that closes it.
   */
  private static final String CLEANED_WITHIN_MILLIS =
      Long.toString(Duration.ofHours(12).toMillis());

  private List<NewTopic> topics() {
    return List.of(
        wikiPages(),
        topic(Topics.SCRAPES, partitions, "delete", Topics.SCRAPES_KEPT.toMillis()),
        topic(Topics.SIGHTINGS, partitions, "compact,delete", Sightings.KEPT.toMillis()),
        topic(Topics.ERASURES, 1, "compact", FOR_GOOD),
        topic(Topics.REJECTS, 1, "delete", Sightings.KEPT.toMillis()));
  }

  private NewTopic topic(String name, int count, String cleanup, long keptMillis) {
    return topic(
        name,
        count,
        Map.of(
            TopicConfig.CLEANUP_POLICY_CONFIG, cleanup,
            TopicConfig.RETENTION_MS_CONFIG, Long.toString(keptMillis),
            TopicConfig.SEGMENT_MS_CONFIG, CLEANED_WITHIN_MILLIS,
            TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, CLEANED_WITHIN_MILLIS));
  }

  /** One partition, so that changes to a page and to its container stay in order. */
  private NewTopic wikiPages() {
    String soon = Long.toString(Topics.WIKI_COMPACTED_AFTER.toMillis());
    return topic(
        Topics.WIKI_PAGES,
        1,
        Map.of(
            TopicConfig.CLEANUP_POLICY_CONFIG, "compact",
            TopicConfig.SEGMENT_MS_CONFIG, soon,
            TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, soon,
            TopicConfig.FILE_DELETE_DELAY_MS_CONFIG, soon,
            TopicConfig.MAX_MESSAGE_BYTES_CONFIG, Integer.toString(Topics.WIKI_RECORD_BYTES)));
  }

  private NewTopic topic(String name, int count, Map<String, String> keeping) {
    Map<String, String> settings = new HashMap<>(keeping);
    // Two of three, so that what was acknowledged outlives a broker, and writes go on without it.
    settings.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, Integer.toString((replicas + 1) / 2));
    return new NewTopic(name, count, (short) replicas).configs(settings);
  }

  /**
   * Returns the names of those that were missing. One that exists keeps its partitions and replicas
   * but is given its retention and compaction, as a broker may have made it with its defaults.
   */
  public List<String> apply(KafkaAccess kafka) throws ExecutionException, InterruptedException {
    try (Admin admin = Admin.create(kafka.properties())) {
      Set<String> existing = admin.listTopics().names().get();
      List<NewTopic> missing = new ArrayList<>();
      Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
      for (NewTopic topic : topics()) {
        if (existing.contains(topic.name())) {
          changes.put(new ConfigResource(ConfigResource.Type.TOPIC, topic.name()), keeping(topic));
        } else {
          missing.add(topic);
        }
      }
      admin.createTopics(missing).all().get();
      admin.incrementalAlterConfigs(changes).all().get();
      return missing.stream().map(NewTopic::name).toList();
    }
  }

  private static List<AlterConfigOp> keeping(NewTopic topic) {
    return topic.configs().entrySet().stream()
        .filter(setting -> !setting.getKey().equals(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG))
        .map(setting -> new ConfigEntry(setting.getKey(), setting.getValue()))
        .map(setting -> new AlterConfigOp(setting, AlterConfigOp.OpType.SET))
        .toList();
  }

  public boolean allExist(KafkaAccess kafka) throws ExecutionException, InterruptedException {
    try (Admin admin = Admin.create(kafka.properties())) {
      Set<String> existing = admin.listTopics().names().get();
      return topics().stream().map(NewTopic::name).allMatch(existing::contains);
    }
  }
}
