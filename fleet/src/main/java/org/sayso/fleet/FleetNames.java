package org.sayso.fleet;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.GivenName;

/** The words that {@code k} devices taught for one element without a label. */
final class FleetNames {
  record Name(long versionCode, String hash, String words) {}

  private static final Comparator<Name> ORDER =
      Comparator.comparingLong(Name::versionCode)
          .thenComparing(Name::hash)
          .thenComparing(Name::words);

  private FleetNames() {}

  /** The digests whose words may be asked for. */
  static Set<String> wanted(List<Report> reports, int k) {
    return agreed(reports, k, report -> Scrapes.decode(report.sighting().getOutline())).stream()
        .map(Name::words)
        .collect(toSet());
  }

  /** In a fixed order. A name follows its element into later versions. */
  static SortedSet<Name> along(
      List<Release> releases,
      List<Migrations> migrations,
      List<Report> reports,
      Vocabulary vocabulary,
      int k) {
    SortedSet<Name> names = new TreeSet<>(ORDER);
    for (Name name :
        agreed(
            reports, k, report -> vocabulary.publicScreen(report.sighting().getOutline(), false))) {
      String words = vocabulary.revealed(name.words);
      if (words != null
          && releases.stream()
              .anyMatch(
                  release ->
                      release.versionCode() == name.versionCode
                          && release.hashes().contains(name.hash))) {
        names.add(new Name(name.versionCode, name.hash, words));
      }
    }
    for (Migrations step : names.isEmpty() ? List.<Migrations>of() : migrations) {
      for (Migration row : step.rows()) {
        if (!row.to().equals(Migration.REMOVED) && row.to().context().isEmpty()) {
          names.addAll(
              names.stream()
                  .filter(
                      name ->
                          name.versionCode == step.old().versionCode()
                              && name.hash.equals(row.from().hash()))
                  .map(name -> new Name(step.now().versionCode(), row.to().hash(), name.words))
                  .toList());
        }
      }
    }
    return names;
  }

  /** With digests for words. */
  private static List<Name> agreed(List<Report> reports, int k, Function<Report, Screen> read) {
    Map<Name, Set<String>> teachers = new HashMap<>();
    for (Report report : reports) {
      if (report.sighting().getNamesCount() > 0) {
        Screen screen = read.apply(report);
        for (GivenName given : report.sighting().getNamesList()) {
          Node node = screen.nodes().get(given.getNode());
          if (node.isNameless()) {
            teachers
                .computeIfAbsent(
                    new Name(screen.versionCode(), screen.hash(node), given.getDigest()),
                    unused -> new HashSet<>())
                .add(report.pseudonym());
          }
        }
      }
    }
    return teachers.entrySet().stream()
        .filter(name -> name.getValue().size() >= k)
        .map(Map.Entry::getKey)
        .toList();
  }
}
