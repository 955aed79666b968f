package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Counts;
import org.sayso.proto.Scrape;

/**
 * What did and didn't arrive. {@code upload --json} prints it.
 *
 * @param missing what the server has not acknowledged; null if it has everything
 * @param message why the command failed; null if it didn't
 */
record UploadReport(
    int screens,
    int steps,
    Set<String> packages,
    boolean published,
    @Nullable Missing missing,
    @Nullable String message) {

  /** {@code paths} are the screens and crawls to upload again. */
  record Missing(int screens, int steps, List<String> paths) {}

  /** Scrapes are sent in order, so those that arrived are the first {@code arrived} of them. */
  static UploadReport of(
      Map<Scrape, Path> sources, int arrived, boolean published, @Nullable String message) {
    List<Scrape> all = List.copyOf(sources.keySet());
    List<Scrape> sent = all.subList(0, arrived);
    List<Scrape> rest = all.subList(arrived, all.size());
    List<String> paths = rest.stream().map(sources::get).map(String::valueOf).distinct().toList();
    return new UploadReport(
        sent.size() - stepsIn(sent),
        stepsIn(sent),
        new TreeSet<>(sent.stream().map(Scrape::getPackageName).toList()),
        published,
        rest.isEmpty() ? null : new Missing(rest.size() - stepsIn(rest), stepsIn(rest), paths),
        message);
  }

  private static int stepsIn(List<Scrape> scrapes) {
    return (int) scrapes.stream().filter(Scrape::hasStep).count();
  }

  String text(long appVersion) {
    String text =
        packages.isEmpty()
            ? "Uploaded nothing."
            : "Uploaded %s of %s, version %d."
                .formatted(count(screens, steps), String.join(", ", packages), appVersion);
    if (missing != null) {
      return text
          + "\nThe server did not acknowledge %s, from:\n  %s\n"
              .formatted(count(missing.screens, missing.steps), String.join("\n  ", missing.paths))
          + "Upload those again, or everything: a screen that is sent twice counts once.";
    }
    return published ? text + " Published." : text;
  }

  private static String count(int screens, int steps) {
    return Counts.of(screens, "screen") + (steps == 0 ? "" : " and " + Counts.of(steps, "step"));
  }
}
