package org.sayso.fleet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;

/** Decides which digests are the app's own words, and so may be asked for. */
final class Wanted {
  /**
   * More than this share of a screen's visitors must agree. Each group of friends is a minority.
   */
  private static final double LARGE_SHARE = 0.5;

  private record Claim(String language, String slot, int attribute, String digest) {}

  /**
   * Whom a claim is compared with. All pages of an app's settings have one layout, so where rows
   * have titles, visitors are those who saw one of the same rows.
   */
  private record Audience(String layout, String rowTitle) {}

  private final Map<Claim, Set<String>> claimants = new HashMap<>();
  private final Map<Claim, Set<Audience>> audiences = new HashMap<>();
  private final Map<Audience, Set<String>> visitors = new HashMap<>();

  private Wanted() {}

  static SortedSet<String> digests(List<Report> reports, int k) {
    var wanted = new Wanted();
    reports.forEach(wanted::count);
    SortedSet<String> digests = new TreeSet<>();
    wanted.claimants.forEach(
        (claim, devices) -> {
          if (devices.size() >= k && devices.size() > LARGE_SHARE * wanted.visitorsOf(claim)) {
            digests.add(claim.digest);
          }
        });
    return digests;
  }

  private long visitorsOf(Claim claim) {
    return audiences.getOrDefault(claim, Set.of()).stream()
        .flatMap(audience -> visitors.getOrDefault(audience, Set.of()).stream())
        .distinct()
        .count();
  }

  private void count(Report report) {
    Sighting sighting = report.sighting();
    Screen outline = Scrapes.decode(sighting.getOutline());
    String layout = Layout.keyOf(outline, sighting.getLanguage());
    var everyone = new Audience(layout, "");
    Set<Audience> byRow = new HashSet<>();
    for (Node node : outline.nodes()) {
      if (node.equals(node.row()) && Digests.isDigest(node.title())) {
        byRow.add(new Audience(layout, node.title()));
      }
    }
    byRow.forEach(audience -> add(visitors, audience, Set.of(report.pseudonym())));
    add(visitors, everyone, Set.of(report.pseudonym()));
    // A lone row would be its own audience, and always unanimous.
    Set<Audience> audience = byRow.size() > 1 ? byRow : Set.of(everyone);

    List<String> slots = Layout.slotsOf(outline);
    for (int node = 0; node < slots.size(); node++) {
      List<String> texts = Sightings.texts(sighting.getOutline().getNodes(node));
      for (int attribute = 0; attribute < texts.size(); attribute++) {
        if (Digests.isDigest(texts.get(attribute))) {
          var claim =
              new Claim(sighting.getLanguage(), slots.get(node), attribute, texts.get(attribute));
          add(claimants, claim, Set.of(report.pseudonym()));
          add(audiences, claim, audience);
        }
      }
    }
  }

  private static <K, V> void add(Map<K, Set<V>> sets, K key, Set<V> values) {
    sets.computeIfAbsent(key, unused -> new HashSet<>()).addAll(values);
  }
}
