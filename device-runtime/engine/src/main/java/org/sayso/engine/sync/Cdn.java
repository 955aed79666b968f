package org.sayso.engine.sync;

import static java.net.HttpURLConnection.HTTP_NOT_MODIFIED;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import java.util.function.LongConsumer;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okio.BufferedSource;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.error.WrongClock;
import org.sayso.core.io.Bytes;
import org.sayso.core.net.Address;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.snapshot.SnapshotFormat;

/** Capped downloads from one CDN, over HTTPS or, on loopback alone, plain HTTP. */
public final class Cdn {
  private static final Duration TIMEOUT = Duration.ofSeconds(15);

  /** Ends a download that trickles in too slowly ever to reach its cap. */
  private static final Duration DOWNLOAD_TIMEOUT = Duration.ofMinutes(10);

  private static final OkHttpClient HTTP =
      new OkHttpClient.Builder()
          .connectTimeout(TIMEOUT)
          .readTimeout(TIMEOUT)
          .callTimeout(DOWNLOAD_TIMEOUT)
          .followRedirects(false)
          .build();

  private interface ResponseReader<T> {
    T read(Response response) throws IOException;
  }

  private final HttpUrl base;
  private @Nullable SignedManifest manifest;
  private @Nullable String manifestEtag;
  private Optional<Instant> serverTime = Optional.empty();

  public Cdn(String address) {
    String text = Address.parse(address).uri().toString();
    base = HttpUrl.get(text.endsWith("/") ? text : text + "/");
  }

  /** Not yet verified. Asking again costs only a round trip while the manifest is unchanged. */
  public SignedManifest manifest() {
    Request.Builder request = new Request.Builder().url(resolve(Manifest.FILE_NAME));
    if (manifestEtag != null) {
      request.header("If-None-Match", manifestEtag);
    }
    return get(
        request,
        response -> {
          serverTime = Optional.ofNullable(response.headers().getDate("Date")).map(Date::toInstant);
          if (manifest == null || response.code() != HTTP_NOT_MODIFIED) {
            manifest = SignedManifest.parse(body(response, Manifest.MAX_BYTES, bytes -> {}));
            manifestEtag = response.header("ETag");
          }
          return manifest;
        });
  }

  /** What the server's clock said with the last manifest. */
  Optional<Instant> serverTime() {
    return serverTime;
  }

  /** The file that the entry names, checked against the entry's length and SHA-256. */
  byte[] download(Manifest.Entry entry) {
    return download(
        entry.url(), entry.size(), SnapshotFormat.MAX_BYTES, entry.sha256(), bytes -> {});
  }

  /** The same for a pack. {@code progress} gets the number of bytes received so far. */
  public byte[] download(PackEntry pack, LongConsumer progress) {
    return download(
        pack.url(), pack.size(), (long) PackArchive.MAX_MEGABYTES << 20, pack.sha256(), progress);
  }

  private byte[] download(String url, long size, long limit, String sha256, LongConsumer progress) {
    return get(
        new Request.Builder().url(resolve(url)),
        response -> {
          byte[] bytes = body(response, Math.min(size, limit), progress);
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
  private HttpUrl resolve(String url) {
    HttpUrl resolved = base.resolve(url);
    if (resolved == null || !resolved.toString().startsWith(base.toString())) {
      throw new ServiceException(base + ": the manifest points outside this CDN");
    }
    return resolved;
  }

  private static <T> T get(Request.Builder builder, ResponseReader<T> reader) {
    Request request = builder.header("Accept-Encoding", "identity").build();
    try (Response response = HTTP.newCall(request).execute()) {
      return reader.read(response);
    } catch (IOException e) {
      throw new ServiceException(
          request.url() + ": can't be reached (" + WrongClock.orMessageOf(e) + ")", e);
    } catch (BadInputException e) {
      throw new ServiceException(request.url() + ": " + e.getMessage(), e);
    }
  }

  private static byte[] body(Response response, long limit, LongConsumer progress)
      throws IOException {
    if (response.code() != HTTP_OK) {
      throw new BadInputException("the server answered " + response.code());
    }
    BufferedSource body = requireNonNull(response.body()).source();
    try {
      while (body.request(body.getBuffer().size() + 1)) {
        if (body.getBuffer().size() > limit) {
          throw new BadInputException("the download is longer than " + limit + " bytes");
        }
        progress.accept(body.getBuffer().size());
      }
    } catch (ProtocolException e) {
      throw new BadInputException("the download was cut short", e);
    }
    return body.readByteArray();
  }
}
