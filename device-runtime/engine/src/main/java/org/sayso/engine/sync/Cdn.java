package org.sayso.engine.sync;

import java.io.FilterInputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.net.Address;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.snapshot.SnapshotFormat;

/** Capped downloads from one CDN, over HTTPS or, on loopback alone, plain HTTP. */
public final class Cdn {
  private static final int TIMEOUT_MILLIS = 15_000;

  /** Ends a download that trickles in too slowly ever to reach its cap. */
  private static final Duration DOWNLOAD_LIMIT = Duration.ofMinutes(10);

  private final URI base;
  private @Nullable SignedManifest manifest;
  private @Nullable String manifestTag;

  public Cdn(String address) {
    Address parsed = Address.parse(address);
    String text = parsed.uri().toString();
    base = URI.create(text.endsWith("/") ? text : text + "/");
  }

  /** Asking again costs only a round trip while the manifest is unchanged. */
  public SignedManifest manifest() {
    URI url = base.resolve(Manifest.FILE_NAME);
    return request(
        url,
        manifestTag,
        connection -> {
          if (manifest == null
              || connection.getResponseCode() != HttpURLConnection.HTTP_NOT_MODIFIED) {
            manifest = SignedManifest.parse(body(connection, Manifest.MAX_BYTES, bytes -> {}));
            manifestTag = connection.getHeaderField("ETag");
          }
          return manifest;
        });
  }

  /** The file that the entry names, checked against the entry's length and SHA-256. */
  byte[] download(Manifest.Entry entry) {
    return download(
        entry.url(), entry.size(), SnapshotFormat.MAX_BYTES, entry.sha256(), bytes -> {});
  }

  /** The same for a pack. {@code progress} hears how many bytes have come so far. */
  public byte[] download(PackEntry pack, LongConsumer progress) {
    return download(
        pack.url(), pack.size(), (long) PackArchive.MAX_MEGABYTES << 20, pack.sha256(), progress);
  }

  private byte[] download(String url, long size, long limit, String sha256, LongConsumer progress) {
    return request(
        within(url),
        null,
        connection -> {
          byte[] bytes = body(connection, Math.min(size, limit), progress);
          if (bytes.length != size) {
            throw new BadInputException("the download was cut short");
          }
          if (!Bytes.sha256(bytes).equals(sha256)) {
            throw new BadInputException("its SHA-256 is not the one in the manifest");
          }
          return bytes;
        });
  }

  /** A manifest must not send the device to an address that its user never set. */
  private URI within(String url) {
    try {
      URI resolved = base.resolve(new URI(url)).normalize();
      if (resolved.toString().startsWith(base.toString())) {
        return resolved;
      }
    } catch (URISyntaxException e) {
      throw new ServiceException(base + ": the manifest holds a malformed URL", e);
    }
    throw new ServiceException(base + ": the manifest points outside this CDN");
  }

  private interface Reader<T> {
    T read(HttpURLConnection connection) throws IOException;
  }

  private static <T> T request(URI url, @Nullable String tag, Reader<T> reader) {
    try {
      var connection = (HttpURLConnection) url.toURL().openConnection();
      connection.setConnectTimeout(TIMEOUT_MILLIS);
      connection.setReadTimeout(TIMEOUT_MILLIS);
      connection.setInstanceFollowRedirects(false);
      connection.setRequestProperty("Accept-Encoding", "identity");
      if (tag != null) {
        connection.setRequestProperty("If-None-Match", tag);
      }
      try {
        return reader.read(connection);
      } finally {
        connection.disconnect();
      }
    } catch (IOException e) {
      throw new ServiceException(url + ": can't be reached (" + e.getMessage() + ")", e);
    } catch (BadInputException e) {
      throw new ServiceException(url + ": " + e.getMessage(), e);
    }
  }

  private static byte[] body(HttpURLConnection connection, long limit, LongConsumer progress)
      throws IOException {
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw new BadInputException("the server answered " + connection.getResponseCode());
    }
    long deadline = System.nanoTime() + DOWNLOAD_LIMIT.toNanos();
    var timed =
        new FilterInputStream(connection.getInputStream()) {
          private long received;

          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            if (System.nanoTime() - deadline > 0) {
              throw new BadInputException(
                  "the download took over " + DOWNLOAD_LIMIT.toMinutes() + " minutes");
            }
            int count = super.read(buffer, offset, length);
            if (count > 0) {
              received += count;
              progress.accept(received);
            }
            return count;
          }
        };
    byte[] bytes =
        Bytes.readAtMost(timed, limit)
            .orElseThrow(
                () -> new BadInputException("the download is longer than " + limit + " bytes"));
    if (bytes.length < connection.getContentLengthLong()) {
      throw new BadInputException("the download was cut short");
    }
    return bytes;
  }
}
