package org.sayso.wiki.client;

import com.google.protobuf.InvalidProtocolBufferException;
import io.grpc.Status;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.sayso.core.error.WrongClock;

/**
 * Why a wiki gave no answer, or not a full one.
 *
 * @param retry whether asking again may help
 * @param sentence fit to be spoken
 */
public record WikiError(Code code, boolean retry, String sentence) {
  public enum Code {
    NETWORK_FAILURE,
    SERVICE_UNAVAILABLE,
    NOT_FOUND,
    PARSE_ERROR,
    TIMEOUT,
    PARTIAL_FAILURE
  }

  static final WikiError PARTIAL =
      new WikiError(
          Code.PARTIAL_FAILURE,
          true,
          "I couldn't read some of the pages, so I may have missed something.");

  static final WikiError GARBLED =
      new WikiError(Code.PARSE_ERROR, false, "I couldn't make sense of what the wiki sent.");

  static WikiError of(Status status) {
    return switch (status.getCode()) {
      case DEADLINE_EXCEEDED ->
          new WikiError(Code.TIMEOUT, true, "The wiki took too long to answer. Try again.");
      case NOT_FOUND, PERMISSION_DENIED ->
          new WikiError(
              Code.NOT_FOUND, false, "That page is gone from the wiki, or I may not read it.");
      case UNAUTHENTICATED ->
          new WikiError(
              Code.SERVICE_UNAVAILABLE, false, "The wiki didn't let me in. Check its token.");
      case UNIMPLEMENTED ->
          new WikiError(
              Code.SERVICE_UNAVAILABLE, false, "What answers at that address is not a wiki.");
      default -> ofFault(status);
    };
  }

  /** A status has a cause only if it arose on this side. */
  private static WikiError ofFault(Status status) {
    for (Throwable cause = status.getCause(); cause != null; cause = cause.getCause()) {
      if (cause instanceof InvalidProtocolBufferException) {
        return GARBLED;
      }
      if (cause instanceof CertificateException || cause instanceof SSLPeerUnverifiedException) {
        return new WikiError(
            Code.NETWORK_FAILURE,
            false,
            WrongClock.mayHaveCaused(cause)
                ? "The wiki's certificate isn't valid today. Check this device's date and time."
                : "I don't trust the wiki's certificate.");
      }
    }
    return status.getCause() != null
        ? new WikiError(
            Code.NETWORK_FAILURE,
            true,
            "I can't reach the wiki. Check the connection, and that the wiki is running.")
        : new WikiError(
            Code.SERVICE_UNAVAILABLE,
            true,
            "The wiki isn't working right now. Try again in a moment.");
  }
}
