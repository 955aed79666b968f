package org.sayso.infra.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.sayso.infra.Loopback;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.cluster.TopicSetup;

/** One KRaft node that is both broker and controller. */
public final class EmbeddedKafka implements AutoCloseable {
  private static final int NODE_ID = 1;
  private static final String CONTROLLER = "CONTROLLER";
  private static final TopicSetup TOPICS = new TopicSetup(4, 1);

  private final KafkaRaftServer server;
  private final String address;

  /** The broker takes {@code port} and the controller the next. With 0, both take free ones. */
  public EmbeddedKafka(Path folder, int port) throws Exception {
    List<Integer> ports = Loopback.reserve(port, 2);
    address = Loopback.address(ports.get(0));
    if (!Files.exists(folder.resolve("meta.properties"))) {
      format(folder);
    }
    server =
        new KafkaRaftServer(
            KafkaConfig.fromProps(settings(folder, Loopback.address(ports.get(1))), false),
            Time.SYSTEM);
    try {
      server.startup();
      TOPICS.apply(access());
    } catch (Exception e) {
      close();
      throw e;
    }
  }

  public String address() {
    return address;
  }

  public KafkaAccess access() {
    return KafkaAccess.at(address);
  }

  private static void format(Path folder) throws Exception {
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
        .setNodeId(NODE_ID)
        .setClusterId(Uuid.randomUuid().toString())
        .setControllerListenerName(CONTROLLER)
        .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
        .setMetadataLogDirectory(folder.toString())
        .addDirectory(folder.toString())
        .run();
  }

  private Properties settings(Path folder, String controller) {
    var settings = new Properties();
    settings.setProperty("process.roles", "broker,controller");
    settings.setProperty("node.id", Integer.toString(NODE_ID));
    settings.setProperty("log.dirs", folder.toString());
    settings.setProperty(
        "listeners", "PLAINTEXT://" + address + "," + CONTROLLER + "://" + controller);
    settings.setProperty("controller.listener.names", CONTROLLER);
    settings.setProperty("controller.quorum.voters", NODE_ID + "@" + controller);
    settings.setProperty("auto.create.topics.enable", "false");
    settings.setProperty("offsets.topic.num.partitions", "1");
    settings.setProperty("offsets.topic.replication.factor", "1");
    settings.setProperty("group.initial.rebalance.delay.ms", "0");
    // With no replica to fall back on, an acknowledged record has to be on the disk.
    settings.setProperty("log.flush.interval.messages", "1");
    settings.setProperty("log.cleaner.dedupe.buffer.size", Integer.toString(8 << 20));
    settings.setProperty("log.cleaner.backoff.ms", "2000");
    // After a crash the node may register again only once its old session has run out.
    settings.setProperty("broker.heartbeat.interval.ms", "500");
    settings.setProperty("broker.session.timeout.ms", "6000");
    return settings;
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }
}
