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
 * Tests a pack as a device would get it, alone and against the last good one. Each pack is right on
 * its own phrases, so both sit one exam of the phrases of both: adding phrases never scores worse,
 * and dropping or moving them does once the new model no longer understands them as before.
 */
final class PackExam {
  /** Room to mend a handful of bad phrases in a pack of some 500. */
  private static final double POINTS_FORGIVEN = 2;

  /** A pack's model, and the intent of each of its phrases. */
  private record Candidate(IntentModel model, Map<String, String> answers) {
    static Candidate unpack(byte[] archive, String locale) {
      Map<String, byte[]> files = PackArchive.read(archive, locale);
      Map<String, String> answers = new TreeMap<>();
      files.entrySet().stream()
          .filter(file -> file.getKey().endsWith(AvaFile.ENDING))
          .flatMap(file -> AvaFile.parse(new String(file.getValue(), UTF_8)).intents().stream())
          .filter(intent -> PackSources.isClassified(intent.id()))
          .forEach(intent -> intent.phrases().forEach(phrase -> answers.put(phrase, intent.id())));
      return new Candidate(
          IntentModel.read(files.getOrDefault(IntentModel.FILE_NAME, new byte[0])), answers);
    }

    List<String> misses(Map<String, String> exam) {
      return exam.entrySet().stream()
          .filter(
              question ->
                  !model
                      .classify(question.getKey())
                      .intent()
                      .orElse(IntentModel.REFUSE)
                      .equals(question.getValue()))
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  /** {@code fault} is why the pack must not be published, and empty if it may be. */
  record Outcome(int right, int asked, String fault) {}

  private PackExam() {}

  static Outcome sit(BuiltPack pack, Optional<byte[]> lastGood) {
    Candidate fresh;
    try {
      fresh = Candidate.unpack(pack.archive(), pack.locale());
    } catch (BadInputException e) {
      return new Outcome(0, 0, "a device would refuse it, as " + e.getMessage());
    }
    int asked = fresh.answers.size();
    List<String> misses = fresh.misses(fresh.answers);
    if (!misses.isEmpty()) {
      return new Outcome(
          asked - misses.size(),
          asked,
          "it misunderstands its own phrase \"" + misses.get(0) + '"');
    }
    return lastGood
        .flatMap(archive -> rival(archive, pack.locale()))
        .map(last -> compare(fresh, last))
        .orElse(new Outcome(asked, asked, ""));
  }

  /** A pack that this Sayso can't read any more is nothing to hold on to. */
  private static Optional<Candidate> rival(byte[] archive, String locale) {
    try {
      return Optional.of(Candidate.unpack(archive, locale));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private static Outcome compare(Candidate fresh, Candidate last) {
    Map<String, String> exam = new TreeMap<>(fresh.answers);
    exam.putAll(last.answers);
    List<String> misses = fresh.misses(exam);
    double now = 100 - 100.0 * misses.size() / exam.size();
    double before = 100 - 100.0 * last.misses(exam).size() / exam.size();
    return new Outcome(
        exam.size() - misses.size(),
        exam.size(),
        now >= before - POINTS_FORGIVEN
            ? ""
            : String.format(
                Locale.ROOT,
                "it scores worse than the last good pack, %.1f%% against %.1f%% on the phrases of both, and no longer understands \"%s\"",
                now,
                before,
                misses.get(0)));
  }
}
