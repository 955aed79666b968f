package org.sayso.engine.shipped;

/** Where a device finds the files of the apps that it sees. Never the fleet or its operator. */
@FunctionalInterface
public interface AppCopies {
  AppCopies NONE = (packageName, versionCode) -> ShippedText.NONE;

  /** {@link ShippedText#NONE} if there is no copy of that app. */
  ShippedText textOf(String packageName, long versionCode);
}
