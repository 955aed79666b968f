package org.sayso.lexicon.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.pack.PackArchive;

/**
 * A regression test of a pack, as a device would get it, against the last good one. Both are scored
 * on the phrases of both. So adding phrases never scores worse, while dropping or moving them does
 * once the new model no longer understands them as before.
 */
final class PackEvaluation {
  /** Room to mend a handful of bad phrases in a pack of some 500. */
  private static final double MAX_POINTS_LOST = 2;

  /** A pack's model, and the intent of each of its phrases. */
  private record Unpacked(IntentModel.Scorer model, Map<String, String> intentByPhrase) {
    static Unpacked unpack(byte[] archive, String locale) {
      Map<String, byte[]> files = PackArchive.read(archive, locale);
      Map<String, String> intentByPhrase = new TreeMap<>();
      files.entrySet().stream()
          .filter(file -> file.getKey().endsWith(AvaFile.ENDING))
          .flatMap(file -> AvaFile.parse(new String(file.getValue(), UTF_8)).intents().stream())
          .filter(intent -> PackSources.isClassified(intent.id()))
          .forEach(
              intent ->
                  intent.phrases().forEach(phrase -> intentByPhrase.put(phrase, intent.id())));
      IntentModel model = IntentModel.read(files.getOrDefault(IntentModel.FILE_NAME, new byte[0]));
      return new Unpacked(model.using(null, PackTable.onTheDevice(locale, files)), intentByPhrase);
    }

    List<String> misses(Map<String, String> testSet) {
      return testSet.keySet().stream()
          .filter(
              phrase ->
                  !model
                      .classify(phrase)
                      .intent()
                      .orElse(IntentModel.REFUSE)
                      .equals(testSet.get(phrase)))
          .toList();
    }
  }

  private PackEvaluation() {}

  static BuiltPack run(BuiltPack pack, Optional<byte[]> lastGood) {
    Unpacked fresh;
    try {
      fresh = Unpacked.unpack(pack.archive(), pack.locale());
    } catch (BadInputException e) {
      return pack.scored(0, 0, "a device would refuse it, as " + e.getMessage());
    }
    int asked = fresh.intentByPhrase.size();
    List<String> misses = fresh.misses(fresh.intentByPhrase);
    if (!misses.isEmpty()) {
      String fault = "it misunderstands its own phrase \"" + misses.get(0) + '"';
      return pack.scored(asked - misses.size(), asked, fault);
    }
    return lastGood
        .flatMap(archive -> baseline(archive, pack.locale()))
        .map(last -> compare(pack, fresh, last))
        .orElse(pack.scored(asked, asked, ""));
  }

  /** A pack that this Sayso can't read any more is no baseline. */
  private static Optional<Unpacked> baseline(byte[] archive, String locale) {
    try {
      return Optional.of(Unpacked.unpack(archive, locale));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private static BuiltPack compare(BuiltPack pack, Unpacked fresh, Unpacked last) {
    Map<String, String> testSet = new TreeMap<>(fresh.intentByPhrase);
    testSet.putAll(last.intentByPhrase);
    List<String> misses = fresh.misses(testSet);
    double now = 100 - 100.0 * misses.size() / testSet.size();
    double before = 100 - 100.0 * last.misses(testSet).size() / testSet.size();
    return pack.scored(
        testSet.size() - misses.size(),
        testSet.size(),
        now >= before - MAX_POINTS_LOST
            ? ""
            : String.format(
                Locale.ROOT,
                "it scores worse than the last good pack, %.1f%% against %.1f%% on the phrases of both, and no longer understands \"%s\"",
                now,
                before,
                misses.get(0)));
  }
}
