package org.sayso.ingest;

import java.util.Set;

/** What ingest needs to know of the CDN. */
public interface Published {
  /** The digests in the app's current snapshot whose words a device may send. */
  Set<String> wantedDigests(String packageName);

  /** The fingerprint that an enrolling device pins. */
  String manifestKey();
}
