package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.Classifier;
import org.sayso.core.intent.Corpus;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.intent.Rewrites;
import org.sayso.core.text.Folding;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Language;
import org.sayso.engine.packs.Languages;
import org.sayso.vectors.EnglishVectors;

/**
 * Loads and teaches a device's intents. It reads each locale once, so make a new one after a pack
 * is installed. Not for use by several threads.
 */
public final class Intents {
  private static final String UNITS = "units";

  /** The ids by which a pack's files are known from files in which every id is an intent. */
  private static final String PACK_IDS = "command\\.tap|unit\\.minute";

  private final IntentSources sources;
  private final Languages languages;
  private final Supplier<Optional<SentenceEncoder>> encoder;
  private final Consumer<String> warnings;
  private final Map<String, IntentReader> loaded = new HashMap<>();

  private static final class BuiltIn {
    static final IntentModel MODEL = IntentModel.read(AvaFile.builtInBytes(IntentModel.FILE_NAME));
  }

  /**
   * @param folder the device's {@code .ava} folder
   * @param encoder asked for only when English is; {@code Optional::empty} where there is no ONNX
   */
  public Intents(
      Path folder,
      Languages languages,
      Supplier<Optional<SentenceEncoder>> encoder,
      Consumer<String> warnings) {
    sources = new IntentSources(folder, warnings);
    this.languages = languages;
    this.encoder = encoder;
    this.warnings = warnings;
  }

  /** For the language that the user speaks. */
  public IntentReader active() {
    return in(languages.activeLocale());
  }

  /** Takes any code that {@link LocaleCodes#find} does, such as "de" or "pt_BR". */
  public IntentReader in(String code) {
    IntentReader known = loaded.get(code);
    if (known == null) {
      known = loaded.computeIfAbsent(locale(code), this::load);
      loaded.put(code, known);
    }
    return known;
  }

  /** From now on the phrase has this intent, whatever it had before. */
  public void teach(String code, String phrase, String intent) {
    if (Folding.fold(phrase).isEmpty() || phrase.length() > IntentModel.MAX_CHARACTERS) {
      throw new BadInputException(
          "a phrase needs a word, and at most " + IntentModel.MAX_CHARACTERS + " characters");
    }
    SortedSet<String> known = in(code).intents();
    if (!known.contains(intent) && !intent.equals(IntentModel.REFUSE)) {
      throw new BadInputException(
          intent + ": no such intent; there are " + String.join(", ", known));
    }
    taught(code).teach(phrase, intent);
    loaded.clear();
  }

  /** Returns whether the phrase had been taught. */
  public boolean forget(String code, String phrase) {
    loaded.clear();
    return taught(code).forget(phrase);
  }

  /** Fits a model to one file or folder alone, which takes seconds for a large one. */
  public IntentReader from(Path fileOrFolder) {
    List<AvaFile> files = AvaFolder.readAlone(fileOrFolder, warnings);
    boolean pack = files.stream().anyMatch(file -> hasId(file, PACK_IDS));
    SentenceEncoder english = Corpus.isEnglish(files) ? encoder.get().orElse(null) : null;
    WordVectors table = english == null ? table(files.get(0).locale()) : WordVectors.NONE;
    IntentModel model =
        fit(fileOrFolder, pack ? Corpus.ofPack(files) : Corpus.of(files), english, table);
    Rewrites synonyms = Rewrites.synonymsOf(pack ? Corpus.intentFiles(files) : files);
    return new IntentReader(
        new Classifier(model, english, table, List.of(), synonyms),
        vocabulary(files.get(0).locale(), pack ? files : List.of()));
  }

  private static boolean hasId(AvaFile file, String pattern) {
    return file.intents().stream().anyMatch(entry -> entry.id().matches(pattern));
  }

  private static IntentModel fit(
      Object source, Corpus corpus, @Nullable SentenceEncoder english, WordVectors table) {
    try {
      return IntentModel.fit(corpus, english, table);
    } catch (BadInputException e) {
      throw e.in(source);
    }
  }

  private TaughtIntents taught(String code) {
    String locale = locale(code);
    return new TaughtIntents(sources.taughtFile(locale), locale);
  }

  private String locale(String code) {
    SortedSet<String> available = sources.locales();
    available.add(LocaleCodes.BUILT_IN);
    return LocaleCodes.find(code, available)
        .orElseThrow(
            () ->
                new BadInputException(
                    code + ": no pack is installed for this language (see sayso pack list)"));
  }

  private IntentReader load(String locale) {
    List<AvaFile> core = sources.core(locale);
    List<List<AvaFile>> layers = sources.overlays(locale);
    List<AvaFile> coreIntents = Corpus.intentFiles(core);
    List<AvaFile> all =
        layers.stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
    Supplier<Corpus> corpus = () -> coreIntents.isEmpty() ? Corpus.of(all) : Corpus.ofPack(core);
    SentenceEncoder english =
        locale.equals(LocaleCodes.BUILT_IN) ? encoder.get().orElse(null) : null;
    WordVectors table = english == null ? table(locale) : WordVectors.NONE;
    IntentModel model = compiled(locale).orElseGet(() -> fit(locale, corpus.get(), null, table));
    if (!LocaleCodes.isEnglish(locale) && model.wasFittedWithVectors() && table.isEmpty()) {
      warnings.accept(
          sources.modelFile(locale).resolveSibling(WordVectors.FILE_NAME)
              + ": missing or damaged; spelling alone is compared until "
              + locale
              + " is installed again");
    }
    List<AvaFile.Intent> added = new ArrayList<>();
    layers.forEach(layer -> added.addAll(Corpus.byPriority(layer)));
    // Phrases that were put into the core source by hand were never compiled.
    added.addAll(
        Corpus.without(
            Corpus.byPriority(coreIntents), phrase -> model.listedUnder(phrase).isPresent()));
    all.addAll(coreIntents);
    return new IntentReader(
        new Classifier(model, english, table, added, Rewrites.synonymsOf(all)),
        vocabulary(locale, core));
  }

  /** Where English stands in for a pack that can't be read, its table is of no use. */
  private WordVectors table(String code) {
    if (LocaleCodes.isEnglish(code)) {
      return EnglishVectors.get();
    }
    return LocaleCodes.find(code, languages.installed())
        .map(languages::of)
        .filter(language -> !LocaleCodes.isEnglish(language.locale()))
        .map(Language::vectors)
        .orElse(WordVectors.NONE);
  }

  private Optional<IntentModel> compiled(String locale) {
    if (locale.equals(LocaleCodes.BUILT_IN)) {
      return Optional.of(BuiltIn.MODEL);
    }
    Path file = sources.modelFile(locale);
    try {
      return Files.exists(file)
          ? Optional.of(IntentModel.read(Files.readAllBytes(file)))
          : Optional.empty();
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    } catch (BadInputException e) {
      warnings.accept(
          e.in(file).getMessage() + "; the pack's phrases are used instead, which is slower");
      return Optional.empty();
    }
  }

  /** English words for values stand in where the files have none. */
  private SlotVocabulary vocabulary(String code, List<AvaFile> pack) {
    List<AvaFile.Intent> entries =
        pack.stream()
            .filter(file -> hasId(file, "(unit|room)\\..*"))
            .flatMap(file -> file.intents().stream())
            .collect(toList());
    String locale = LocaleCodes.find(code, languages.installed()).orElse(LocaleCodes.BUILT_IN);
    return new SlotVocabulary(
        entries.isEmpty() ? AvaFile.builtIn(UNITS).intents() : entries,
        languages.of(locale).numbers());
  }
}
