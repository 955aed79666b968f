package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.WordVectors;
import org.sayso.vectors.EnglishVectors;

/** All that the engine knows about one language. */
public record Language(
    String locale,
    Pack pack,
    Numbers numbers,
    Sounds sounds,
    Grammar grammar,
    Terms terms,
    Icons icons,
    Dictation dictation,
    RiskyWords riskyWords,
    Supplier<WordVectors> table) {
  private static final String RISKY_WORDS = "risky-words";
  private static final Pattern GAP = Pattern.compile("\\{(\\d)\\}");
  private static final List<String> TOPICS =
      List.of(
          "screen-control",
          "screen-words",
          "icons",
          "numbers",
          "sounds",
          "dictation",
          "replies",
          "routes",
          "phone");

  private static Language of(
      String locale, Pack pack, RiskyWords riskyWords, Supplier<WordVectors> table) {
    var numbers =
        new Numbers(pack.file("numbers").phrasesById(), phrase -> Words.of(phrase).folded());
    var sounds = new Sounds(pack, numbers);
    return new Language(
        locale,
        pack,
        numbers,
        sounds,
        new Grammar(pack, numbers, sounds),
        new Terms(pack),
        new Icons(pack, numbers),
        new Dictation(pack, numbers),
        riskyWords,
        table);
  }

  private static final class BuiltIn {
    static final Pack PACK = new Pack(TOPICS, AvaFile::builtIn);
  }

  /** Loaded apart from {@link BuiltIn}, since other languages need only the English pack. */
  private static final class English {
    static final Language LANGUAGE =
        of(LocaleCodes.BUILT_IN, BuiltIn.PACK, RiskyWords.builtIn(), () -> EnglishVectors.get());
  }

  /** The language of an unpacked pack, with English for the commands and replies that it lacks. */
  public static Language read(String locale, Path folder) {
    var absent = new AvaFile(locale, List.of(), Map.of());
    try {
      return of(
          locale,
          new Pack(TOPICS, topic -> topic(folder, topic).orElse(absent))
              .fallingBackOn(BuiltIn.PACK),
          topic(folder, RISKY_WORDS).map(RiskyWords::forSpeakerOf).orElseGet(RiskyWords::builtIn),
          Suppliers.memoize(() -> vectorsIn(locale, folder))::get);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new BadInputException(folder + ": a slot, tag or number in it is malformed", e);
    }
  }

  private static Optional<AvaFile> topic(Path folder, String topic) {
    return TextFiles.parseIfExists(folder.resolve(topic + AvaFile.ENDING), AvaFile::parse);
  }

  /** A table that can't be read costs only its help, until the pack is installed again. */
  private static WordVectors vectorsIn(String locale, Path folder) {
    if (LocaleCodes.isEnglish(locale)) {
      return EnglishVectors.get();
    }
    try {
      return WordVectors.read(Files.readAllBytes(folder.resolve(WordVectors.FILE_NAME)));
    } catch (IOException | BadInputException absentOrDamaged) {
      return WordVectors.NONE;
    }
  }

  /** Read on first use. {@link WordVectors#NONE} if the pack came without a table. */
  public WordVectors vectors() {
    return table.get();
  }

  /** American English. */
  public static Language builtIn() {
    return English.LANGUAGE;
  }

  /** The phrases listed under the id {@code group.name}; none if there is no such id. */
  public List<String> phrases(String group, String name) {
    return pack.phrases(group, name);
  }

  /** The phrases of each id in the group, by the id's name. */
  public Map<String, List<String>> phrases(String group) {
    return Maps.transformValues(pack.merged(group), Pack.Entry::phrases);
  }

  /** The synonyms of one file, such as "routes" for {@code routes.ava}. */
  public Map<String, List<String>> synonyms(String topic) {
    return pack.file(topic).synonyms();
  }

  /** A question that is the action which a yes would take. */
  public String askWhether(String action) {
    String capital = action.substring(0, 1).toUpperCase(Locale.forLanguageTag(locale));
    return say(Reply.CONFIRM_ACTION, capital + action.substring(1));
  }

  /** The reply, with {@code {0}} and {@code {1}} filled in. */
  public String say(Reply reply, Object... values) {
    String template = phrases("reply", reply.name().toLowerCase(Locale.ROOT)).get(0);
    var said = new StringBuilder();
    int copied = 0;
    for (Matcher gap = GAP.matcher(template); gap.find(); copied = gap.end()) {
      int index = Integer.parseInt(requireNonNull(gap.group(1)));
      said.append(template, copied, gap.start()).append(index < values.length ? values[index] : "");
    }
    return said.append(template, copied, template.length()).toString();
  }
}
