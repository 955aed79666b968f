package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.fixture.Daemon;
import org.sayso.core.fixture.Installed;
import org.sayso.core.fixture.Seaweed;
import org.sayso.core.io.Json;
import org.sayso.jobs.cluster.ClusterSettings;

/**
 * A broker that demands TLS and a password, a job manager, two task managers, ingest and an S3
 * store, each a process of its own on loopback.
 */
final class TestCluster implements AutoCloseable {
  private static final String PASSWORD = "only-for-tests";

  /** What a Flink distribution has. All else must come from the job jar. */
  private static final Pattern FLINKS_OWN =
      Pattern.compile(
          "(flink-(?!connector-kafka)|slf4j-|commons-(cli|io|lang3|text|math3|compress|collections)"
              + "|kryo|reflectasm|objenesis|minlog|javassist|snakeyaml-engine|snappy|lz4|frocksdbjni"
              + "|async-profiler|jsr305).*\\.jar");

  private final Path folder;
  private final Map<String, Daemon> parts = new LinkedHashMap<>();
  private final int kafkaPort = Daemon.freePort();
  private final int flinkPort = Daemon.freePort();
  private final int ingestPort = Daemon.freePort();
  private final int metricsPort = Daemon.freePort();
  private String storeEndpoint;
  private Cli operator;

  TestCluster(Path folder) {
    this.folder = folder;
  }

  /** With {@code highlyAvailable}, ZooKeeper lets a new job manager take up the old one's jobs. */
  void start(boolean highlyAvailable) throws Exception {
    Installed.requireProgram("weed");
    startFlink(highlyAvailable);
    startBroker();
    var store = new Seaweed(folder.resolve("store"));
    parts.put("store", store.daemon());
    storeEndpoint = store.endpoint();
    operator = operatorOf("live");
    part("broker").awaitPort(kafkaPort);
    operator.ok("cluster", "init");
    java(
        "ingest",
        everything(),
        "org.sayso.cli.Sayso",
        "cluster",
        "ingest",
        "--home",
        operator.home());
    part("ingest").awaitPort(metricsPort);
    Daemon.await(
        "two task managers", () -> Json.parse(flink("overview")).number("taskmanagers") == 2);
  }

  /** A home whose settings publish to that folder of the bucket. */
  Cli operatorOf(String bucketFolder) throws IOException {
    Path home = Files.createDirectories(folder.resolve("operator-" + bucketFolder));
    Files.writeString(
        home.resolve(ClusterSettings.FILE_NAME),
        String.join(
            "\n",
            "kafka.bootstrap.servers=" + at(kafkaPort),
            "kafka.security.protocol=SASL_SSL",
            "kafka.sasl.mechanism=PLAIN",
            "kafka.sasl.jaas.config=" + login("username=\"sayso\" password=\"" + PASSWORD + '"'),
            "kafka.ssl.truststore.location=" + folder.resolve("broker.p12"),
            "kafka.ssl.truststore.password=" + PASSWORD,
            "topics.partitions=4",
            "topics.replicas=1",
            "flink.rest.address=" + Daemon.HOST,
            "flink.rest.port=" + flinkPort,
            "flink.parallelism.default=2",
            "shared.folder=../shared",
            "signing.key=../signing-key.json",
            "store.url=s3://" + Seaweed.BUCKET + "/" + bucketFolder,
            "store.endpoint=" + storeEndpoint,
            "store.access.key=" + Seaweed.ACCESS_KEY,
            "store.secret.key=" + Seaweed.SECRET_KEY,
            "fleet.publish.seconds=2",
            "ingest.port=" + ingestPort,
            "metrics.port=" + metricsPort));
    return new Cli(home);
  }

  private static String login(String options) {
    return "org.apache.kafka.common.security.plain.PlainLoginModule required " + options + ";";
  }

  private void startBroker() throws Exception {
    Path keys = folder.resolve("broker.p12");
    Process keytool =
        new ProcessBuilder(
                jdk("keytool"),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=broker",
                "-ext",
                "san=ip:" + Daemon.HOST,
                "-keystore",
                keys.toString(),
                "-storepass",
                PASSWORD)
            .start();
    assertThat(keytool.waitFor()).isZero();
    String data = folder.resolve("kafka").toString();
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
        .setNodeId(1)
        .setClusterId(Uuid.randomUuid().toString())
        .setControllerListenerName("CONTROLLER")
        .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
        .setMetadataLogDirectory(data)
        .addDirectory(data)
        .run();
    String controller = at(Daemon.freePort());
    Path settings =
        Files.write(
            folder.resolve("broker.properties"),
            List.of(
                "process.roles=broker,controller",
                "node.id=1",
                "log.dirs=" + data,
                "listeners=CLIENT://%s,OWN://%s,CONTROLLER://%s"
                    .formatted(at(kafkaPort), at(Daemon.freePort()), controller),
                "listener.security.protocol.map=CLIENT:SASL_SSL,OWN:PLAINTEXT,CONTROLLER:PLAINTEXT",
                "inter.broker.listener.name=OWN",
                "controller.listener.names=CONTROLLER",
                "controller.quorum.voters=1@" + controller,
                "sasl.enabled.mechanisms=PLAIN",
                "listener.name.client.plain.sasl.jaas.config="
                    + login("user_sayso=\"" + PASSWORD + '"'),
                "ssl.keystore.location=" + keys,
                "ssl.keystore.password=" + PASSWORD,
                "auto.create.topics.enable=false",
                "offsets.topic.num.partitions=1",
                "offsets.topic.replication.factor=1",
                "log.cleaner.dedupe.buffer.size=" + (8 << 20)));
    java("broker", everything(), "kafka.Kafka", settings);
  }

  private void startFlink(boolean highlyAvailable) throws Exception {
    List<String> settings = new ArrayList<>();
    Stream.of(
            "rest.address",
            "rest.bind-address",
            "jobmanager.bind-host",
            "jobmanager.rpc.address",
            "taskmanager.bind-host",
            "taskmanager.host")
        .forEach(host -> settings.add(host + ": " + Daemon.HOST));
    Stream.of(
            "task.heap.size",
            "framework.heap.size",
            "task.off-heap.size",
            "framework.off-heap.size",
            "managed.size",
            "network.min",
            "network.max",
            "jvm-metaspace.size",
            "jvm-overhead.min",
            "jvm-overhead.max")
        .forEach(size -> settings.add("taskmanager.memory." + size + ": 256m"));
    Path scratch = Files.createDirectories(folder.resolve("flink"));
    settings.addAll(
        List.of(
            "rest.port: " + flinkPort,
            "jobmanager.rpc.port: " + Daemon.freePort(),
            "io.tmp.dirs: " + scratch,
            "web.tmpdir: " + scratch,
            "web.submit.enable: false",
            "taskmanager.cpu.cores: 1",
            "taskmanager.numberOfTaskSlots: 3",
            "taskmanager.load-balance.mode: SLOTS",
            "taskmanager.registration.timeout: 30min",
            "heartbeat.interval: 3s",
            "heartbeat.timeout: 90s",
            "pekko.ask.timeout: 60s"));
    if (highlyAvailable) {
      int port = startZooKeeper();
      settings.addAll(
          List.of(
              "high-availability.type: zookeeper",
              "high-availability.zookeeper.quorum: " + at(port),
              "high-availability.zookeeper.client.session-timeout: 30s",
              "high-availability.storageDir: file:" + folder.resolve("recovery")));
    }
    Files.write(scratch.resolve("config.yaml"), settings);
    String runtime = "org.apache.flink.runtime.";
    java(
        "job manager",
        flinksOwn(),
        runtime + "entrypoint.StandaloneSessionClusterEntrypoint",
        "--configDir",
        scratch);
    for (String name : List.of("task manager 1", "task manager 2")) {
      java(name, flinksOwn(), runtime + "taskexecutor.TaskManagerRunner", "--configDir", scratch);
    }
  }

  private int startZooKeeper() throws Exception {
    int port = Daemon.freePort();
    Path settings =
        Files.write(
            folder.resolve("zoo.cfg"),
            List.of(
                "dataDir=" + folder.resolve("zookeeper"),
                "clientPortAddress=" + Daemon.HOST,
                "clientPort=" + port,
                "admin.enableServer=false"));
    java(
        "zookeeper",
        flinksOwn(),
        "org.apache.flink.shaded.zookeeper3.org.apache.zookeeper.server.ZooKeeperServerMain",
        settings);
    part("zookeeper").awaitPort(port);
    return port;
  }

  /** Flink's own command line, with nothing of Sayso's but the job jar and the settings. */
  void flinkRun(String... arguments) throws Exception {
    ProcessBuilder command =
        command(
            flinksOwn(),
            Stream.concat(
                    Stream.of("org.apache.flink.client.cli.CliFrontend", "run", "--detached"),
                    Stream.of(arguments))
                .toArray());
    // Flink's own launcher opens this too.
    command.command().add(1, "--add-opens=java.base/java.util=ALL-UNNAMED");
    command.environment().put("FLINK_CONF_DIR", folder.resolve("flink").toString());
    command
        .environment()
        .put(
            ClusterSettings.VARIABLE,
            operator.home().resolve(ClusterSettings.FILE_NAME).toString());
    Path log = folder.resolve("flink run.log");
    int exit = command.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    assertThat(exit).as("see %s", log).isZero();
  }

  private void java(String name, String classpath, Object... arguments) throws IOException {
    parts.put(name, new Daemon(command(classpath, arguments), folder.resolve(name + ".log")));
  }

  private ProcessBuilder command(String classpath, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(jdk("java"), "-Xmx1g", "-Djava.io.tmpdir=" + folder, "-cp", classpath));

    command.addAll(1, Cli.QUICK_START);
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return new ProcessBuilder(command);
  }

  private static String jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program).toString();
  }

  private static String everything() {
    return System.getProperty("java.class.path");
  }

  private static String flinksOwn() {
    return Stream.of(everything().split(File.pathSeparator))
        .filter(entry -> FLINKS_OWN.matcher(new File(entry).getName()).matches())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static String at(int port) {
    return Daemon.HOST + ":" + port;
  }

  Daemon part(String name) {
    return parts.get(name);
  }

  Cli operator() {
    return operator;
  }

  String ingest() {
    return at(ingestPort);
  }

  String cdn(String bucketFolder) {
    return String.join("/", storeEndpoint, Seaweed.BUCKET, bucketFolder);
  }

  Path tokenFile() {
    return RunningStack.folder(operator.home()).resolve("publisher.token");
  }

  String invite(int devices) {
    return operator.ok("invite", "--devices", devices, "--json").json().string("code");
  }

  String flink(String path) throws IOException {
    return get(flinkPort, path);
  }

  /** The sum of the samples whose names, with their labels, start so. */
  double metric(String start) throws IOException {
    return get(metricsPort, "metrics")
        .lines()
        .filter(line -> line.startsWith(start))
        .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' '))))
        .reduce(Double::sum)
        .orElseThrow();
  }

  private static String get(int port, String path) throws IOException {
    try (var in = URI.create("http://" + at(port) + "/" + path).toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() {
    parts.values().forEach(Daemon::close);
  }
}
