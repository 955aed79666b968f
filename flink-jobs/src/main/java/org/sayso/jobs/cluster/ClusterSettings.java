package org.sayso.jobs.cluster;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.snapshot.KeyChain;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.ListenAddress;
import org.sayso.ingest.kafka.KafkaAccess;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.jobs.packs.PackSettings;
import org.sayso.publisher.BucketAccess;
import org.sayso.publisher.CdnBucket;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.CdnStore;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/** One cluster, as every part of Sayso sees it. A part asks only for the settings that it needs. */
public final class ClusterSettings {
  /** In the home, unless {@link #VARIABLE} names another file. */
  public static final String FILE_NAME = "cluster.properties";

  public static final String VARIABLE = "SAYSO_SETTINGS";

  private static final String KAFKA = "kafka.";
  private static final String FLINK = "flink.";
  private static final String CHECKPOINTS = "checkpoints";
  private static final String SAVEPOINTS = "savepoints";
  private static final Set<String> OWN =
      Set.of(
          "topics.partitions",
          "topics.replicas",
          "job.jar",
          "shared.folder",
          "signing.key",
          "store.url",
          "store.endpoint",
          "store.region",
          "store.access.key",
          "store.secret.key",
          "fleet.k",
          "fleet.publish.seconds",
          "ingest.host",
          "ingest.port",
          "ingest.tls.cert",
          "ingest.tls.key",
          "ingest.manifest.key",
          "metrics.host",
          "metrics.port",
          "private.network");
  private static final Pattern BUCKET_URL =
      Pattern.compile("(?i:s3)://([a-z0-9][a-z0-9.-]{2,62})(?:/([\\w./-]*))?");
  private static final int LAST_PORT = 65_535;

  /** Where a server listens. */
  public record Listener(InetAddress address, int port) {}

  private final SettingsFile file;

  private ClusterSettings(Optional<Path> path, Map<String, String> environment) {
    file =
        new SettingsFile(
            path,
            environment,
            key -> OWN.contains(key) || key.startsWith(KAFKA) || key.startsWith(FLINK));
  }

  /** Nothing if neither the home nor the environment speaks of a cluster. */
  public static Optional<ClusterSettings> find(Path home, Map<String, String> environment) {
    Optional<Path> file =
        Optional.ofNullable(environment.get(VARIABLE))
            .filter(name -> !name.isEmpty())
            .map(Path::of)
            .or(() -> Optional.of(home.resolve(FILE_NAME)).filter(Files::exists));
    var settings = new ClusterSettings(file, environment);
    return file.isPresent() || settings.file.text(KAFKA + KafkaAccess.SERVERS).isPresent()
        ? Optional.of(settings)
        : Optional.empty();
  }

  public KafkaAccess kafka() {
    required(KAFKA + KafkaAccess.SERVERS);
    return new KafkaAccess(file.under(KAFKA));
  }

  public TopicSetup topics() {
    return new TopicSetup(
        file.number("topics.partitions", 24, 1, 10_000), file.number("topics.replicas", 3, 1, 9));
  }

  /** Flink's settings by its own names, over what the jobs need of any cluster. */
  public Map<String, String> flink() {
    Map<String, String> flink = new HashMap<>(JobDefaults.FLINK);
    flink.put("execution.checkpointing.interval", "2s");
    flink.put("execution.checkpointing.dir", "file:" + sharedFolder().resolve(CHECKPOINTS));
    flink.put(
        "execution.checkpointing.savepoint-dir", "file:" + sharedFolder().resolve(SAVEPOINTS));
    flink.putAll(file.under(FLINK));
    return flink;
  }

  /** The same for a client, which must be told where the job manager is. */
  public Map<String, String> flinkClient() {
    required(FLINK + "rest.address");
    Map<String, String> flink = flink();
    flink.put("rest.port", Integer.toString(file.number(FLINK + "rest.port", 8081, 1, LAST_PORT)));
    return flink;
  }

  public Optional<Path> jobJar() {
    return file.path("job.jar");
  }

  /** A volume that Flink's machines, and any that run {@code job run}, have at the same path. */
  public Path sharedFolder() {
    return requiredPath("shared.folder");
  }

  public CdnStore store() {
    String url = required("store.url");
    if (!url.contains("://")) {
      return CdnFolder.shared(requiredPath("store.url"));
    }
    Matcher bucket = BUCKET_URL.matcher(url);
    if (!bucket.matches()) {
      throw file.wrong("store.url", "s3://BUCKET, s3://BUCKET/FOLDER or a folder's path");
    }
    Optional<String> accessKey = file.text("store.access.key");
    var access =
        new BucketAccess(
            endpoint(),
            file.text("store.region").orElse("us-east-1"),
            accessKey.orElse(""),
            accessKey.isPresent() ? required("store.secret.key") : "");
    return new CdnBucket(access, bucket.group(1), Objects.requireNonNullElse(bucket.group(2), ""));
  }

  private String endpoint() {
    String endpoint = file.text("store.endpoint").orElse("");
    if (!endpoint.isEmpty() && !isHttp(endpoint)) {
      throw file.wrong("store.endpoint", "an http:// or https:// address");
    }
    return endpoint;
  }

  private static boolean isHttp(String address) {
    try {
      return address.matches("https?://.+") && new URI(address).getHost() != null;
    } catch (URISyntaxException e) {
      return false;
    }
  }

  private Publisher publisher() {
    return new Publisher(store(), requiredPath("signing.key"));
  }

  public FleetSettings fleet() {
    return new FleetSettings(
        publisher(),
        file.number("fleet.k", AppSnapshot.DEFAULT_K, FleetSettings.LEAST_K, DeviceSample.SIZE),
        Duration.ofSeconds(file.number("fleet.publish.seconds", 5, 1, 86_400)),
        file.path("shared.folder").stream()
            .flatMap(shared -> Stream.of(CHECKPOINTS, SAVEPOINTS).map(shared::resolve))
            .map(Path::toString)
            .toList());
  }

  public PackSettings packs(Path sources, Optional<Path> encoder, boolean allowWorse) {
    return new PackSettings(
        sources.toString(),
        encoder.map(Path::toString).orElse(null),
        publisher(),
        sharedFolder().resolve(PackSettings.REPORT).toString(),
        allowWorse);
  }

  public Path wikiIndex() {
    return sharedFolder().resolve("wiki-index");
  }

  /** What an enrolling device pins. Given as a setting, it keeps the private key off the edge. */
  public String manifestKey() {
    Optional<String> given = file.text("ingest.manifest.key");
    if (given.isPresent() && !KeyChain.isFingerprint(given.get())) {
      throw file.wrong("ingest.manifest.key", "the fingerprint that \"sayso key\" prints");
    }
    return given.orElseGet(() -> new SigningKeys(requiredPath("signing.key")).fingerprint());
  }

  public Listener ingest() {
    return listener("ingest", 7401);
  }

  public ListenAddress ingestAddress() {
    Path certificate = file.path("ingest.tls.cert").orElse(null);
    Path key = file.path("ingest.tls.key").orElse(null);
    return certificate == null && key == null && isPrivateNetwork()
        ? ListenAddress.withoutTls(ingest().address)
        : ListenAddress.of(ingest().address, certificate, key);
  }

  /** Metrics have neither TLS nor a token. */
  public Listener metrics() {
    Listener metrics = listener("metrics", 7409);
    if (!metrics.address.isLoopbackAddress() && !isPrivateNetwork()) {
      throw file.wrong("metrics.host", "loopback, unless private.network is true");
    }
    return metrics;
  }

  /** Whether the operator vouches that servers may go without TLS beyond loopback. */
  private boolean isPrivateNetwork() {
    return file.flag("private.network");
  }

  private Listener listener(String server, int usualPort) {
    try {
      return new Listener(
          InetAddress.getByName(file.text(server + ".host").orElse("127.0.0.1")),
          file.number(server + ".port", usualPort, 0, LAST_PORT));
    } catch (UnknownHostException e) {
      throw file.wrong(server + ".host", "an address of this machine");
    }
  }

  private String required(String key) {
    return file.text(key).orElseThrow(() -> file.missing(key));
  }

  private Path requiredPath(String key) {
    return file.path(key).orElseThrow(() -> file.missing(key));
  }
}
