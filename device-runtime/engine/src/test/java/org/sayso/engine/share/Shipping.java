package org.sayso.engine.share;

import java.util.stream.Stream;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.shipped.ShippedText;

/** The worst case for privacy: an app that happens to ship every text on its user's screens. */
final class Shipping {
  private Shipping() {}

  static ShippedText allOn(Screen... screens) {
    return ShippedText.of(
        Stream.of(screens)
            .flatMap(screen -> Scrapes.encode(screen).getNodesList().stream())
            .flatMap(node -> Sightings.texts(node).stream())
            .toList());
  }
}
