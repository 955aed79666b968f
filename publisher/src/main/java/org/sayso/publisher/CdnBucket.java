package org.sayso.publisher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.core.snapshot.Manifest;
import software.amazon.awssdk.core.ResponseBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.MetadataDirective;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** An S3-compatible bucket that a CDN stands in front of. It must honour conditional writes. */
public final class CdnBucket extends CdnStore {
  private static final long serialVersionUID = 1;
  private static final String PROBES = "probes";

  private final BucketAccess access;
  private final String bucket;
  private final String prefix;
  private transient @Nullable S3Client client;

  /** The manifest is large and read often, so it is fetched only when its ETag has changed. */
  private transient volatile @Nullable ResponseBytes<GetObjectResponse> lastManifest;

  /** {@code prefix} is empty, or the folder in the bucket. */
  public CdnBucket(BucketAccess access, String bucket, String prefix) {
    this.access = access;
    this.bucket = bucket;
    this.prefix = prefix.isEmpty() || prefix.endsWith("/") ? prefix : prefix + "/";
  }

  /** Some stores accept a write's condition and ignore it, which would lose a publisher's work. */
  public boolean honoursConditions() throws IOException {
    String name = PROBES + "/" + UUID.randomUUID();
    return send(
        s3 -> {
          try {
            return putIf(s3, name, new byte[] {1}, null)
                && !putIf(s3, name, new byte[] {2}, null)
                && !putIf(s3, name, new byte[] {3}, '"' + "0".repeat(32) + '"');
          } finally {
            s3.deleteObject(request -> request.bucket(bucket).key(prefix + name));
          }
        });
  }

  @Override
  public Optional<byte[]> read(String name) throws IOException {
    return send(s3 -> get(s3, name).map(ResponseBytes::asByteArray));
  }

  private Optional<ResponseBytes<GetObjectResponse>> get(S3Client s3, String name) {
    boolean manifest = name.equals(Manifest.FILE_NAME);
    ResponseBytes<GetObjectResponse> known = manifest ? lastManifest : null;
    String tag = known == null ? null : known.response().eTag();
    try {
      var fetched =
          s3.getObjectAsBytes(
              request -> request.bucket(bucket).key(prefix + name).ifNoneMatch(tag));
      if (manifest) {
        lastManifest = fetched;
      }
      return Optional.of(fetched);
    } catch (NoSuchKeyException e) {
      return Optional.empty();
    } catch (S3Exception e) {
      if (known != null && e.statusCode() == HttpURLConnection.HTTP_NOT_MODIFIED) {
        return Optional.of(known);
      }
      throw e;
    }
  }

  @Override
  void write(String name, byte[] bytes) throws IOException {
    send(s3 -> s3.putObject(put(name).build(), RequestBody.fromBytes(bytes)));
  }

  private PutObjectRequest.Builder put(String name) {
    return PutObjectRequest.builder()
        .bucket(bucket)
        .key(prefix + name)
        .cacheControl(cacheControl(name))
        .contentType(contentType(name));
  }

  @Override
  boolean compareAndSwap(String name, Optional<byte[]> expected, byte[] replacement)
      throws IOException {
    return send(
        s3 ->
            expected.isEmpty()
                ? putIf(s3, name, replacement, null)
                : get(s3, name)
                    .filter(stored -> Arrays.equals(stored.asByteArrayUnsafe(), expected.get()))
                    .map(stored -> putIf(s3, name, replacement, stored.response().eTag()))
                    .orElse(false));
  }

  /** With no tag, the file must be absent. */
  private boolean putIf(S3Client s3, String name, byte[] bytes, @Nullable String tag) {
    PutObjectRequest.Builder request =
        tag == null ? put(name).ifNoneMatch("*") : put(name).ifMatch(tag);
    try {
      s3.putObject(request.build(), RequestBody.fromBytes(bytes));
      return true;
    } catch (S3Exception e) {
      if (e.statusCode() == HttpURLConnection.HTTP_PRECON_FAILED
          || e.statusCode() == HttpURLConnection.HTTP_CONFLICT) {
        return false;
      }
      throw e;
    }
  }

  /** A copy onto itself is the one way to renew an object's time, which the store's clock sets. */
  @Override
  void touch(Set<String> names, Instant now) throws IOException {
    for (String name : names) {
      send(s3 -> copyOntoItself(s3, name));
    }
  }

  @Override
  Map<String, Instant> list(String folder) throws IOException {
    return send(
        s3 ->
            s3
                .listObjectsV2Paginator(
                    request -> request.bucket(bucket).prefix(prefix + folder + "/"))
                .contents()
                .stream()
                .collect(
                    Collectors.toMap(
                        object -> object.key().substring(prefix.length()),
                        S3Object::lastModified)));
  }

  private boolean copyOntoItself(S3Client s3, String name) {
    try {
      s3.headObject(request -> request.bucket(bucket).key(prefix + name));
    } catch (NoSuchKeyException e) {
      return false;
    }
    s3.copyObject(
        request ->
            request
                .sourceBucket(bucket)
                .sourceKey(prefix + name)
                .destinationBucket(bucket)
                .destinationKey(prefix + name)
                .metadataDirective(MetadataDirective.REPLACE)
                .cacheControl(cacheControl(name))
                .contentType(contentType(name)));
    return true;
  }

  @Override
  void delete(String name) throws IOException {
    send(s3 -> s3.deleteObject(request -> request.bucket(bucket).key(prefix + name)));
  }

  @Override
  boolean isShared() {
    return true;
  }

  private <T> T send(Function<S3Client, T> request) throws IOException {
    try {
      return request.apply(client());
    } catch (SdkException | UncheckedIOException e) {
      throw new IOException(this + ": " + e.getMessage(), e);
    }
  }

  private synchronized S3Client client() {
    if (client == null) {
      client = access.connect();
    }
    return client;
  }

  @Override
  public String toString() {
    return "s3://" + bucket + "/" + prefix + " at " + access;
  }
}
