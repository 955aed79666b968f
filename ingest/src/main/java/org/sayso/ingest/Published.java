package org.sayso.ingest;

import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What ingest needs to know of the CDN.
 *
 * @param wantedDigests by package name, the digests in the app's snapshot whose words a device may
 *     send
 * @param manifestKey the fingerprint that an enrolling device pins
 */
public record Published(
    Function<String, Set<String>> wantedDigests, Supplier<String> manifestKey) {}
