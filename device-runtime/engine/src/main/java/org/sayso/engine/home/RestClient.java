package org.sayso.engine.home;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.Proxy;
import java.time.Duration;
import java.util.Map;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import okio.BufferedSource;
import org.jspecify.annotations.Nullable;
import org.sayso.core.io.JsonRecords;

/** Calls that are bounded in time and size, and take the token to one address alone. */
final class RestClient {
  /** The user is waiting for the light. */
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  /** The states of some ten thousand entities. */
  private static final int MAX_MEGABYTES = 8;

  private static final OkHttpClient HTTP =
      new OkHttpClient.Builder()
          .callTimeout(TIMEOUT)
          .proxy(Proxy.NO_PROXY)
          .followRedirects(false)
          .build();

  /** The server answered, but not with success. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(int status) {
      super(
          status == HTTP_UNAUTHORIZED ? "the token was refused" : "the server answered " + status);
    }
  }

  /** OkHttp never sends it twice, so one "brighter" can't become two. */
  private static final class OneShotBody extends RequestBody {
    private final byte[] json;

    OneShotBody(byte[] json) {
      this.json = json;
    }

    @Override
    public MediaType contentType() {
      return MediaType.get("application/json");
    }

    @Override
    public long contentLength() {
      return json.length;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
      sink.write(json);
    }

    @Override
    public boolean isOneShot() {
      return true;
    }
  }

  private RestClient() {}

  /** A GET without a body, and a POST with one. */
  static String call(HomeLink link, String path, @Nullable Map<String, ?> body) throws IOException {
    Request.Builder request =
        new Request.Builder()
            .url(link.address() + path)
            .header("Authorization", "Bearer " + link.token());
    if (body != null) {
      request.post(new OneShotBody(JsonRecords.toObject(body).toString().getBytes(UTF_8)));
    }
    try (Response response = HTTP.newCall(request.build()).execute()) {
      if (response.code() != HTTP_OK) {
        throw new Refusal(response.code());
      }
      BufferedSource answer = requireNonNull(response.body()).source();
      if (answer.request(((long) MAX_MEGABYTES << 20) + 1)) {
        throw new IOException("the answer is longer than " + MAX_MEGABYTES + " MB");
      }
      return answer.readUtf8();
    }
  }
}
