package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.ava.RiskyWords;

/** All that the engine knows about one language. */
public final class Language {
  private static final List<String> TOPICS =
      List.of(
          "screen-control", "screen-words", "icons", "numbers", "sounds", "dictation", "replies");

  private final Numbers numbers;
  private final Grammar grammar;
  private final Sounds sounds;
  private final Terms terms;
  private final Icons icons;
  private final Dictation dictation;
  private final RiskyWords riskyWords;
  private final Map<Reply, String> replies = new EnumMap<>(Reply.class);

  private Language(Pack pack, RiskyWords riskyWords) {
    this.riskyWords = riskyWords;
    numbers = new Numbers(pack);
    sounds = new Sounds(pack, numbers);
    grammar = new Grammar(pack, numbers, sounds);
    terms = new Terms(pack);
    icons = new Icons(pack, numbers);
    dictation = new Dictation(pack, numbers);
    pack.group("reply")
        .forEach(reply -> replies.put(reply.as(Reply.class), reply.phrases().get(0)));
  }

  private static final class BuiltIn {
    static final Language ENGLISH =
        new Language(
            new Pack(TOPICS.stream().map(AvaFile::builtIn).collect(toList())),
            RiskyWords.builtIn());
  }

  /** American English. */
  public static Language builtIn() {
    return BuiltIn.ENGLISH;
  }

  public Numbers numbers() {
    return numbers;
  }

  public Grammar grammar() {
    return grammar;
  }

  public Sounds sounds() {
    return sounds;
  }

  public Terms terms() {
    return terms;
  }

  public Icons icons() {
    return icons;
  }

  public Dictation dictation() {
    return dictation;
  }

  public RiskyWords riskyWords() {
    return riskyWords;
  }

  /** The reply, with {@code {0}} and {@code {1}} filled in. */
  public String say(Reply reply, Object... values) {
    String template = requireNonNull(replies.get(reply), reply.name());
    var said = new StringBuilder();
    int copied = 0;
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', copied)) {
      said.append(template, copied, open).append(values[template.charAt(open + 1) - '0']);
      copied = open + "{0}".length();
    }
    return said.append(template, copied, template.length()).toString();
  }
}
