package org.sayso.fleet;

import java.util.Collection;
import java.util.Set;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/**
 * All that one app's snapshot is made from. Order and repeats don't matter.
 *
 * @param scrapes publishers' screens, trusted as they are
 * @param sightings devices' redacted screens
 * @param erased the pseudonyms of forgotten devices, and the digests of vetoed words and migrations
 */
public record Evidence(
    String packageName,
    Collection<Scrape> scrapes,
    Collection<SightingRecord> sightings,
    Set<String> erased) {}
