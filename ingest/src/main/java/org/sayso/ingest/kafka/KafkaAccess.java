package org.sayso.ingest.kafka;

import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** How to reach Kafka: client settings by Kafka's own names, those for SASL and TLS among them. */
public record KafkaAccess(Map<String, String> settings) implements Serializable {
  public static final String SERVERS = "bootstrap.servers";

  public KafkaAccess {
    settings = Collections.unmodifiableMap(new HashMap<>(settings));
  }

  /** A broker that asks for nothing, like the local stack's. */
  public static KafkaAccess at(String servers) {
    return new KafkaAccess(Collections.singletonMap(SERVERS, servers));
  }

  /** A new copy, to which a client adds its own. */
  public Properties properties() {
    var properties = new Properties();
    properties.setProperty("enable.metrics.push", "false");
    // A topic that a broker makes by itself has the wrong retention.
    properties.setProperty("allow.auto.create.topics", "false");
    properties.putAll(settings);
    return properties;
  }

  /** The brokers alone, since the rest may hold a password. */
  @Override
  public String toString() {
    return String.valueOf(settings.get(SERVERS));
  }
}
