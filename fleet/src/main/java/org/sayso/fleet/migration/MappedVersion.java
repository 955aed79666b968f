package org.sayso.fleet.migration;

import java.util.List;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.screen.ObservedScreen;

/** A version's screens, with the taps between them. */
public record MappedVersion(AppVersion version, Navigation navigation) {
  List<ObservedScreen> screens() {
    return version.screens();
  }
}
