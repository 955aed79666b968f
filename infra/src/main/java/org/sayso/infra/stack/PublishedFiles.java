package org.sayso.infra.stack;

import java.util.Set;
import java.util.function.Supplier;
import org.sayso.ingest.Published;
import org.sayso.publisher.CdnStore;
import org.sayso.publisher.WantedLists;

/** Tells ingest what is on the CDN: each app's wanted digests, and the key that signs. */
public final class PublishedFiles implements Published {
  private final WantedLists wanted;
  private final Supplier<String> manifestKey;

  public PublishedFiles(CdnStore store, Supplier<String> manifestKey) {
    this.wanted = new WantedLists(store);
    this.manifestKey = manifestKey;
  }

  @Override
  public Set<String> wantedDigests(String packageName) {
    return wanted.of(packageName);
  }

  @Override
  public String manifestKey() {
    return manifestKey.get();
  }
}
