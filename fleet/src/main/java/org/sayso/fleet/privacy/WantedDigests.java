package org.sayso.fleet.privacy;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.screen.LayoutKeys;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/**
 * Decides which digests are the app's own words, and so may be asked for: those that {@code k}
 * devices, and most of the screen's visitors, reported in the same place.
 */
final class WantedDigests {
  /**
   * More than this share of a screen's visitors must agree. Each group of friends is a minority.
   */
  private static final double LARGE_SHARE = 0.5;

  private record Claim(String language, String path, int attribute, String digest) {}

  /**
   * Whom a claim is compared with. All pages of an app's settings have one layout, so where rows
   * have titles, visitors are those who saw one of the same rows.
   */
  private record Audience(String layout, String rowTitle) {}

  private final Quorum<Claim> claims;
  private final SetMultimap<Claim, Audience> audiences = HashMultimap.create();
  private final SetMultimap<Audience, String> visitors = HashMultimap.create();

  private WantedDigests(int k) {
    claims = new Quorum<>(k);
  }

  static SortedSet<String> of(List<SightingRecord> sample, int k) {
    var wanted = new WantedDigests(k);
    sample.forEach(wanted::count);
    return wanted.claims.confirmed().stream()
        .filter(claim -> wanted.claims.count(claim) > LARGE_SHARE * wanted.visitorsOf(claim))
        .map(Claim::digest)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private long visitorsOf(Claim claim) {
    return audiences.get(claim).stream()
        .flatMap(audience -> visitors.get(audience).stream())
        .distinct()
        .count();
  }

  private void count(SightingRecord record) {
    Sighting sighting = record.getSighting();
    Screen outline = Scrapes.decode(sighting.getOutline());
    String layout = LayoutKeys.keyOf(outline, sighting.getLanguage());
    var everyone = new Audience(layout, "");
    Set<Audience> byRow = new HashSet<>();
    for (Node node : outline.nodes()) {
      if (node.equals(node.row()) && Digests.isDigest(node.title())) {
        byRow.add(new Audience(layout, node.title()));
      }
    }
    byRow.forEach(audience -> visitors.put(audience, record.getPseudonym()));
    visitors.put(everyone, record.getPseudonym());
    // A lone row would be its own audience, and always unanimous.
    Set<Audience> audience = byRow.size() > 1 ? byRow : Set.of(everyone);

    List<String> paths = LayoutKeys.pathsOf(outline);
    for (int node = 0; node < paths.size(); node++) {
      List<String> texts = Sightings.texts(sighting.getOutline().getNodes(node));
      for (int attribute = 0; attribute < texts.size(); attribute++) {
        if (Digests.isDigest(texts.get(attribute))) {
          var claim =
              new Claim(sighting.getLanguage(), paths.get(node), attribute, texts.get(attribute));
          claims.add(claim, Reporter.device(record));
          audiences.putAll(claim, audience);
        }
      }
    }
  }
}
