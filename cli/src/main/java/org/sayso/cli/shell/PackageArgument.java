package org.sayso.cli.shell;

import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.PackageNames;

/** A package name that the user typed. */
public final class PackageArgument {
  private PackageArgument() {}

  public static String check(String name) {
    if (!PackageNames.isValid(name)) {
      throw new BadInputException(name + ": not a package name such as org.example.app");
    }
    return name;
  }
}
