package org.sayso.engine.speech;

/**
 * One utterance.
 *
 * @param confidence from 0 to 1
 */
public record Heard(String words, double confidence) {}
