package org.sayso.engine.teach;

import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.store.TaughtPhrase;

/**
 * Where a taught phrase points on the screen at hand.
 *
 * @param targets empty if its element is not there. Their basis says how far to trust them.
 * @param removed the fleet knows that this version of the app has no such element
 * @param onceUsed the phrase as it is to be stored once the user has let it act
 */
public record PhraseMatch(
    TaughtPhrase phrase, Resolution targets, boolean removed, TaughtPhrase onceUsed) {}
