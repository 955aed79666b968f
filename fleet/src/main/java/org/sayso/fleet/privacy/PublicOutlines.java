package org.sayso.fleet.privacy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.screen.Screen;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.Scrape;

/** Outlines with nothing in them that neither a publisher nor {@code k} devices saw. */
public final class PublicOutlines {
  private record Source(Scrape scrape, boolean trusted) {}

  private record Reading(Screen screen, OutlineReader reader) {}

  /** A screen's title and build, alone or with one of its controls. */
  private record Claim(Outline bare, @Nullable Control control) {}

  private final PublicWords words;

  private final Map<Source, Reading> readings = new HashMap<>();
  private final Quorum<Claim> quorum;

  public PublicOutlines(PublicWords words, int k) {
    this.words = words;
    quorum = new Quorum<>(k);
  }

  /** Every device's screen must be counted before any is asked for. */
  public void count(Scrape scrape, Reporter device) {
    Outline outline = read(scrape, false).reader.outline();
    quorum.add(claim(outline), device);
    outline.controls().forEach(control -> quorum.add(claim(outline, control), device));
  }

  public Optional<Outline> of(Scrape scrape, boolean trusted) {
    Outline outline = read(scrape, trusted).reader.outline();
    if (trusted) {
      return Optional.of(outline);
    }
    List<Control> confirmed =
        outline.controls().stream()
            .filter(control -> quorum.confirms(claim(outline, control)))
            .map(Control::withoutDetail)
            .toList();
    return quorum.confirms(claim(outline))
        ? Optional.of(outline.with(confirmed))
        : Optional.empty();
  }

  public Optional<String> keyAt(Scrape scrape, boolean trusted, int node) {
    Reading reading = read(scrape, trusted);
    return reading.reader.controlAt(reading.screen.nodes().get(node)).map(Control::key);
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
          Screen screen = words.publicScreen(scrape, trusted);
          return new Reading(screen, new OutlineReader(screen));
        });
  }
}
