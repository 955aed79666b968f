package org.sayso.fleet.privacy;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** The words that {@code k} devices taught for one element without a label. */
public record TaughtName(long versionCode, String hash, String words) {
  private static final Comparator<TaughtName> ORDER =
      Comparator.comparingLong(TaughtName::versionCode)
          .thenComparing(TaughtName::hash)
          .thenComparing(TaughtName::words);

  /** The digests of the names that may be published. */
  static Set<String> agreedDigests(List<SightingRecord> sample, int k) {
    return agreed(sample, k, Scrapes::decode).stream().map(TaughtName::words).collect(toSet());
  }

  /** Those whose words are known, and whose element is published. */
  public static SortedSet<TaughtName> published(
      List<AppVersion> versions, List<SightingRecord> sample, PublicWords words, int k) {
    SortedSet<TaughtName> names = new TreeSet<>(ORDER);
    for (TaughtName name : agreed(sample, k, outline -> words.publicScreen(outline, false))) {
      String revealed = words.revealed(name.words);
      if (revealed != null && versions.stream().anyMatch(name::isPublishedIn)) {
        names.add(new TaughtName(name.versionCode, name.hash, revealed));
      }
    }
    return names;
  }

  private boolean isPublishedIn(AppVersion version) {
    return version.versionCode() == versionCode && version.hashes().contains(hash);
  }

  /** With digests in place of the words. */
  private static Set<TaughtName> agreed(
      List<SightingRecord> sample, int k, Function<Scrape, Screen> decode) {
    var quorum = new Quorum<TaughtName>(k);
    for (SightingRecord record : sample) {
      if (record.getSighting().getNamesCount() > 0) {
        Screen screen = decode.apply(record.getSighting().getOutline());
        for (GivenName given : record.getSighting().getNamesList()) {
          Node node = screen.nodes().get(given.getNode());
          if (node.isNameless()) {
            var name = new TaughtName(screen.versionCode(), screen.hash(node), given.getDigest());
            quorum.add(name, Reporter.device(record));
          }
        }
      }
    }
    return quorum.confirmed();
  }
}
