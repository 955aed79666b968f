package org.sayso.engine.teach;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.language.Words;

/** A sequence's name, with placeholders for its parameters: {@code call {1} on teams}. */
public record Template(List<String> parts) {
  /** Matching an utterance takes longer with each placeholder. */
  static final int MAX_PLACEHOLDERS = 3;

  static Template check(String text) {
    List<String> parts = new ArrayList<>();
    for (String part : TaughtPhrases.check(text).split("\\s+", -1)) {
      parts.addAll(isPlaceholder(part) ? List.of(part) : Words.of(part).folded());
    }
    var template = new Template(parts);
    if (template.fixedWords() == 0 || parts.size() - template.fixedWords() > MAX_PLACEHOLDERS) {
      throw new BadInputException(
          "the template needs a word, and may have " + MAX_PLACEHOLDERS + " gaps");
    }
    return template;
  }

  static Template parse(String text) {
    return new Template(List.of(text.split(" ", -1)));
  }

  static String placeholder(int parameter) {
    return "{" + parameter + "}";
  }

  private static boolean isPlaceholder(String part) {
    return part.length() > 2 && part.startsWith("{");
  }

  /** With a placeholder for {@code length} words from {@code from} on, if that leaves it usable. */
  Optional<Template> withPlaceholder(int from, int length, int parameter) {
    List<String> changed = new ArrayList<>(parts);
    changed.subList(from, from + length).clear();
    boolean besideAnother =
        (from > 0 && isPlaceholder(changed.get(from - 1)))
            || (from < changed.size() && isPlaceholder(changed.get(from)));
    boolean noWordLeft = changed.stream().allMatch(Template::isPlaceholder);
    changed.add(from, placeholder(parameter));
    return besideAnother || noWordLeft ? Optional.empty() : Optional.of(new Template(changed));
  }

  int fixedWords() {
    return (int) parts.stream().filter(part -> !isPlaceholder(part)).count();
  }

  /** What was said in each placeholder, by the placeholder as it is written. */
  Optional<Map<String, String>> match(Words said) {
    Map<String, String> values = new HashMap<>();
    return match(0, said, 0, values) ? Optional.of(values) : Optional.empty();
  }

  private boolean match(int part, Words said, int at, Map<String, String> values) {
    if (part == parts.size() || at == said.size()) {
      return part == parts.size() && at == said.size();
    }
    if (!isPlaceholder(parts.get(part))) {
      return parts.get(part).equals(said.folded().get(at)) && match(part + 1, said, at + 1, values);
    }
    for (int end = at + 1; end <= said.size(); end++) {
      if (match(part + 1, said, end, values)) {
        values.put(parts.get(part), said.slice(at, end).source().trim());
        return true;
      }
    }
    return false;
  }

  /** For people: {@code call … on teams}. */
  public String spoken() {
    return parts.stream().map(part -> isPlaceholder(part) ? "…" : part).collect(joining(" "));
  }

  String text() {
    return String.join(" ", parts);
  }
}
