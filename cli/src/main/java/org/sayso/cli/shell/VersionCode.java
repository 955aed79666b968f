package org.sayso.cli.shell;

import org.sayso.core.error.BadInputException;

/** An app's version code, as given on the command line or in a batch. */
public final class VersionCode {
  private VersionCode() {}

  public static long check(long versionCode) {
    if (versionCode < 0) {
      throw new BadInputException("the app version must be 0 or more");
    }
    return versionCode;
  }
}
