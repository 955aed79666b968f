package org.sayso.engine.sync;

import java.util.Optional;
import org.sayso.core.error.ServiceException;
import org.sayso.core.error.WrongClock;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

/** A CDN, and the pinned key that its manifest must be signed with. */
public record TrustedCdn(Cdn cdn, PinnedKey key) {
  /** Fetches the manifest, and checks its signature, version and expiry. */
  public Manifest verifiedManifest() {
    SignedManifest signed = cdn.manifest();
    try {
      return key.accept(signed);
    } catch (ServiceException e) {
      throw wrongClock()
          .map(cause -> new ServiceException(cause + ". For now, " + e.getMessage(), e))
          .orElse(e);
    }
  }

  /**
   * Says so if the device's clock was far from the CDN's at the last manifest. The CDN's time is
   * not signed, so it only explains, and decides nothing.
   */
  public Optional<String> wrongClock() {
    return cdn.serverTime().flatMap(server -> WrongClock.between(key.now(), server));
  }
}
