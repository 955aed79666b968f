package org.sayso.engine.decide;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Words;

/**
 * Why Sayso did what it did with some words.
 *
 * @param choice null if nothing was proposed
 */
public record Decision(
    Words words, List<Proposal> proposals, @Nullable Proposal choice, Verdict verdict) {}
