package org.sayso.fleet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Survey;
import org.sayso.core.screen.Screen;
import org.sayso.proto.Scrape;

/** Outlines with nothing in them that neither a publisher nor {@code k} devices saw. */
final class PublicOutlines {
  private record Source(Scrape scrape, boolean trusted) {}

  private record Reading(Screen screen, Survey survey) {}

  /** A screen's title and build, alone or with one of its controls. */
  private record Claim(Outline bare, @Nullable Control control) {}

  private final Vocabulary vocabulary;
  private final int k;
  private final Map<Source, Reading> readings = new HashMap<>();
  private final Map<Claim, Set<String>> witnesses = new HashMap<>();

  PublicOutlines(Vocabulary vocabulary, int k) {
    this.vocabulary = vocabulary;
    this.k = k;
  }

  /** Every device's screen must be counted before any is asked for. */
  void count(Scrape scrape, String device) {
    Outline outline = read(scrape, false).survey.outline();
    Stream.concat(
            Stream.of(claim(outline)),
            outline.controls().stream().map(control -> claim(outline, control)))
        .forEach(claim -> witnesses.computeIfAbsent(claim, unused -> new HashSet<>()).add(device));
  }

  Optional<Outline> of(Scrape scrape, boolean trusted) {
    Outline outline = read(scrape, trusted).survey.outline();
    if (trusted) {
      return Optional.of(outline);
    }
    return Optional.of(
            outline.with(
                outline.controls().stream()
                    .filter(control -> isConfirmed(claim(outline, control)))
                    .map(Control::withoutDetail)
                    .toList()))
        .filter(unused -> isConfirmed(claim(outline)));
  }

  Optional<String> keyAt(Scrape scrape, boolean trusted, int node) {
    Reading reading = read(scrape, trusted);
    return reading.survey.controlAt(reading.screen.nodes().get(node)).map(Control::key);
  }

  private boolean isConfirmed(Claim claim) {
    return witnesses.getOrDefault(claim, Set.of()).size() >= k;
  }

  private static Claim claim(Outline outline) {
    return new Claim(outline.with(List.of()), null);
  }

  private static Claim claim(Outline outline, Control control) {
    return new Claim(outline.with(List.of()), control.withoutDetail());
  }

  private Reading read(Scrape scrape, boolean trusted) {
    return readings.computeIfAbsent(
        new Source(scrape, trusted),
        unused -> {
          Screen screen = vocabulary.publicScreen(scrape, trusted);
          return new Reading(screen, new Survey(screen));
        });
  }
}
