package org.sayso.jobs.fleet;

import java.util.HashSet;
import java.util.Set;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.topic.TopicScan;

/**
 * Reads the erasures before the job starts. Topics are read side by side, so a replay could
 * otherwise publish a forgotten device's screens before it got to that device's erasure.
 */
public final class Erasures {

  private Erasures() {}

  /** The pseudonyms and digests that they name. */
  public static Set<String> subjects(KafkaAccess kafka) {
    Set<String> subjects = new HashSet<>();
    TopicScan.read(kafka, Topics.ERASURES, record -> subjects.add(String.valueOf(record.key())));
    return subjects;
  }
}
