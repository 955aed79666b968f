package org.sayso.desktop.adb;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Folding;

/** Guesses what an app is called from its package, since the shell can't read its label. */
final class AppNames {
  private static final Set<String> FILLER =
      Set.of("android", "app", "apps", "client", "free", "main", "mobile", "google", "sec");

  /** Common apps whose package says nothing of their name. */
  private static final Map<String, String> KNOWN =
      Map.of(
          "com.android.vending", "play store",
          "com.android.deskclock", "clock",
          "com.google.android.deskclock", "clock",
          "com.google.android.dialer", "phone",
          "com.google.android.gm", "gmail",
          "com.google.android.apps.messaging", "messages",
          "com.google.android.googlequicksearchbox", "google",
          "com.facebook.katana", "facebook",
          "com.facebook.orca", "messenger",
          "org.thoughtcrime.securesms", "signal");

  private AppNames() {}

  /**
   * "spotify music" for {@code com.spotify.music}, "maps" for {@code com.google.android.apps.maps}.
   */
  static String of(String packageName) {
    String words =
        Folding.idWords(packageName.substring(packageName.indexOf('.') + 1)).stream()
            .filter(word -> !FILLER.contains(word) && !Character.isDigit(word.charAt(0)))
            .distinct()
            .collect(joining(" "));
    return KNOWN.getOrDefault(packageName, words.isEmpty() ? Folding.fold(packageName) : words);
  }
}
