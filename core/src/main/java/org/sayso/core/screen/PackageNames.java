package org.sayso.core.screen;

import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;

/** Package names come from outside and end up in file names and URLs, so their form is checked. */
public final class PackageNames {
  private static final Pattern VALID = Pattern.compile("[A-Za-z][A-Za-z0-9_.]{0,199}");

  private PackageNames() {}

  public static boolean isValid(String name) {
    return VALID.matcher(name).matches() && !name.contains("..") && !name.endsWith(".");
  }

  /** Returns the name. The complaint leaves it out, since it may go to a log. */
  public static String check(String name) {
    if (!isValid(name)) {
      throw new BadInputException("the package name is missing or not of the form org.example.app");
    }
    return name;
  }
}
