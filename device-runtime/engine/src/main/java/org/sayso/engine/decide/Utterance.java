package org.sayso.engine.decide;

import java.util.ArrayList;
import java.util.List;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Scene;

/**
 * What was said, as every source gets it.
 *
 * @param scene the screen that it was said to
 * @param commands the ways in which the grammar can read it, best first
 * @param forms the words as they were said, then with less and less filler ("please")
 * @param repeated "again" stands for these words, so they were said to an earlier screen
 */
public record Utterance(
    Words words, Scene scene, List<ParsedCommand> commands, List<Words> forms, boolean repeated) {
  public static Utterance of(Words words, Scene scene, boolean repeated) {
    Grammar grammar = scene.language().grammar();
    return new Utterance(
        words, scene, grammar.parse(words), grammar.withoutFiller(words), repeated);
  }

  public Language language() {
    return scene.language();
  }

  public Words withoutFiller() {
    return forms.get(forms.size() - 1);
  }

  /** All that may be the name of something to tap: the forms, and what follows "tap". */
  public List<Words> names() {
    List<Words> names = new ArrayList<>(forms);
    commands.stream()
        .filter(parsed -> parsed.command() == Command.TAP)
        .forEach(parsed -> names.add(parsed.get(Slot.TARGET)));
    return names;
  }

  public boolean reads(Command command) {
    return commands.stream().anyMatch(parsed -> parsed.command() == command);
  }
}
