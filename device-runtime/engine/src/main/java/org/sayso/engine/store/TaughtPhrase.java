package org.sayso.engine.store;

import org.sayso.core.screen.Anchor;

/**
 * A phrase, bound to an element of the app version that it was taught on.
 *
 * @param label what the element showed then, so that the user can tell which it was
 * @param approvedHash the element that the phrase last pressed, which needs no second yes
 */
public record TaughtPhrase(
    String phrase,
    String packageName,
    long versionCode,
    Anchor anchor,
    String label,
    long uses,
    String approvedHash) {}
