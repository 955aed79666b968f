package org.sayso.models.store;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_PARTIAL;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.sayso.core.error.ServiceException;
import org.sayso.core.net.Address;

/** Hugging Face, or a mirror of it. */
public final class Hub implements ModelSource {
  /** The variable by which Hugging Face's own clients are sent to a mirror. */
  public static final String VARIABLE = "HF_ENDPOINT";

  public static final String DEFAULT = "https://huggingface.co";

  /** A mirror may have to fetch a file before it answers. */
  private static final Duration READ_TIMEOUT = Duration.ofMinutes(2);

  private final OkHttpClient http = new OkHttpClient.Builder().readTimeout(READ_TIMEOUT).build();
  private final HttpUrl endpoint;

  public Hub(String endpoint) {
    // Plain HTTP will do, as the files are public and their checksums pinned.
    this.endpoint = HttpUrl.get(Address.parse(endpoint, true).uri().toString());
  }

  private HttpUrl url(Model model, Model.File file) {
    return endpoint
        .newBuilder()
        .addPathSegments(
            String.join("/", model.repository(), "resolve", model.revision(), file.path()))
        .build();
  }

  @Override
  public InputStream open(Model model, Model.File file, long offset) throws IOException {
    var request = new Request.Builder().url(url(model, file)).header("Accept-Encoding", "identity");
    if (offset > 0) {
      request.header("Range", "bytes=" + offset + "-");
    }
    Response response = http.newCall(request.build()).execute();
    if (response.code() != HTTP_OK && response.code() != HTTP_PARTIAL) {
      response.close();
      throw refused(model, file, "the server answered " + response.code());
    }
    InputStream body = requireNonNull(response.body()).byteStream();
    if (response.code() == HTTP_OK) {
      // A server that knows no ranges starts again.
      body.skipNBytes(offset);
    }
    return body;
  }

  @Override
  public RuntimeException unreadable(Model model, Model.File file, IOException cause) {
    return new ServiceException(
        "%s can't be reached, or broke off (%s). Install again to go on from here, or name a folder with --from"
            .formatted(endpoint, cause.getMessage()),
        cause);
  }

  @Override
  public RuntimeException refused(Model model, Model.File file, String why) {
    return new ServiceException(url(model, file) + ": " + why);
  }
}
