package org.sayso.cli.setup;

import java.util.Objects;

/** Which build this is. */
public final class Edition {
  private Edition() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Edition.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  /**
   * False in the device-only archive. It looks for a file, so as to load no class of the backend.
   */
  public static boolean hasBackend() {
    return Edition.class.getResource("/org/sayso/infra/stack/LocalStack.class") != null;
  }
}
