package org.sayso.lexicon.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.Corpus;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.WordVectors;
import org.sayso.models.MultilingualEncoder;

/**
 * One locale's compiled pack, or why there is none.
 *
 * @param archive empty if it failed
 * @param failure why it failed; else empty
 * @param right how many test phrases it understood, of those {@code asked}; 0 of 0 until it is
 *     {@link #tested}
 */
@SuppressWarnings("ArrayRecordComponent") // Passed along whole, and never compared.
public record BuiltPack(String locale, byte[] archive, String failure, int right, int asked) {
  /** More would bury the other locales' lines; {@code lexicon check} lists all. */
  private static final int ERRORS_QUOTED = 3;

  /** A pack without a table of word vectors. */
  public static BuiltPack from(Path folder) {
    return from(folder, Optional.empty());
  }

  /** Checks and compiles a locale's folder. The same sources and encoder give the same bytes. */
  public static BuiltPack from(Path folder, Optional<MultilingualEncoder> encoder) {
    String locale = PackSources.nameOf(folder);
    try {
      if (!LocaleCodes.isExact(locale)) {
        return failed(
            locale, folder + ": a pack's folder must be named for its locale, as de-DE is");
      }
      PackSources sources = PackSources.read(folder);
      List<String> errors =
          PackCheck.of(sources).stream()
              .filter(finding -> finding.kind().isError())
              .map(Finding::message)
              .toList();
      return errors.isEmpty()
          ? new BuiltPack(locale, compile(sources, encoder), "", 0, 0)
          : failed(locale, summary(errors));
    } catch (BadInputException e) {
      return failed(locale, String.valueOf(e.getMessage()));
    }
  }

  private static BuiltPack failed(String locale, String why) {
    return new BuiltPack(locale, new byte[0], why, 0, 0);
  }

  private static String summary(List<String> errors) {
    int quoted = Math.min(errors.size(), ERRORS_QUOTED);
    return String.join("; ", errors.subList(0, quoted))
        + (errors.size() > quoted ? "; and " + (errors.size() - quoted) + " more" : "");
  }

  private static byte[] compile(PackSources sources, Optional<MultilingualEncoder> encoder) {
    Map<String, AvaFile> files = sources.asPacked();
    SortedMap<String, byte[]> contents = new TreeMap<>();
    files.forEach((name, file) -> contents.put(name, file.toJson().getBytes(UTF_8)));
    if (encoder.isPresent() && !LocaleCodes.isEnglish(sources.locale())) {
      contents.put(WordVectors.FILE_NAME, PackTable.distil(sources, encoder.get()).toBytes());
    }
    WordVectors table = PackTable.onTheDevice(sources.locale(), contents);
    contents.put(
        IntentModel.FILE_NAME,
        IntentModel.fit(Corpus.ofPack(List.copyOf(files.values())), null, table).toBytes());
    return PackArchive.write(contents);
  }

  public boolean hasFailed() {
    return !failure.isEmpty();
  }

  /** This pack if it passes {@link PackEvaluation}, and else its failure. */
  public BuiltPack tested(Optional<byte[]> lastGood) {
    return hasFailed() ? this : PackEvaluation.run(this, lastGood);
  }

  /** With a {@code fault}, the pack must not be published. */
  BuiltPack scored(int right, int asked, String fault) {
    return new BuiltPack(locale, fault.isEmpty() ? archive : new byte[0], fault, right, asked);
  }
}
