package org.sayso.core.error;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Input that can't be used. The message is fit to show: it names the source and the cause. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Words a file system failure without Java's class names. */
  public static BadInputException of(Object source, IOException cause) {
    return new BadInputException(source + ": " + reason(cause), cause);
  }

  /** The same failure, with the file or other source that it came from put in front. */
  public BadInputException in(Object source) {
    return new BadInputException(source + ": " + getMessage(), this);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof java.nio.file.FileAlreadyExistsException) {
      return "a file is in the way";
    }
    String reason =
        cause instanceof FileSystemException file ? file.getReason() : cause.getMessage();
    return reason == null ? "can't be read or written" : reason;
  }
}
