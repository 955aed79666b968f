package org.sayso.engine.speech;

import java.util.Set;

/**
 * What can be said at this moment, for a recogniser that can be biased or held to a grammar. All of
 * it is in lower case, without punctuation, and with numbers as words.
 *
 * @param phrases whole commands: "go back", "tap wi fi", "seven"
 * @param openers beginnings of commands that go on in free words: "type", "replace"
 * @param fillers what may come before or after a command: "please", "thank you"
 * @param dictating whether anything said is wanted as text
 */
public record Expectation(
    Set<String> phrases, Set<String> openers, Set<String> fillers, boolean dictating) {}
