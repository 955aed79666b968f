package org.sayso.infra.console;

import java.net.HttpURLConnection;

/** A request that gets an error page, with this HTTP status and message. */
final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  HttpError(int status, String message) {
    super(message);
    this.status = status;
  }

  static HttpError notFound(String message) {
    return new HttpError(HttpURLConnection.HTTP_NOT_FOUND, message);
  }

  int status() {
    return status;
  }
}
