package org.sayso.engine.teach;

import java.util.List;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.TaughtPhrase;

/**
 * Where a taught phrase points on the screen at hand.
 *
 * @param targets empty if its element is not there
 * @param trusted the words are the phrase, and the target is the element that it was taught on or
 *     one that the user has since said yes to
 * @param removed the fleet knows that this version of the app has no such element
 */
public record PhraseMatch(
    TaughtPhrase phrase, List<UiElement> targets, boolean trusted, boolean removed) {}
