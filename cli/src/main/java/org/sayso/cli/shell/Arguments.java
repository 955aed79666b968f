package org.sayso.cli.shell;

import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.PackageNames;

/** Checks values that the user gave, and returns them. */
public final class Arguments {
  private Arguments() {}

  public static String packageName(String name) {
    if (!PackageNames.isValid(name)) {
      throw new BadInputException(name + ": not a package name such as org.example.app");
    }
    return name;
  }

  public static long versionCode(long versionCode) {
    if (versionCode < 0) {
      throw new BadInputException("the app version must be 0 or more");
    }
    return versionCode;
  }
}
