package org.sayso.engine.sync;

import org.sayso.core.snapshot.Manifest;

/** A CDN, and the pinned key that its manifest must be signed with. */
public record TrustedCdn(Cdn cdn, PinnedKey key) {
  /** Fetches the manifest, and checks its signature, version and expiry. */
  public Manifest verifiedManifest() {
    return key.accept(cdn.manifest());
  }
}
