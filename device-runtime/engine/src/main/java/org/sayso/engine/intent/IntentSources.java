package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.text.LocaleCodes;

/** A device's {@code .ava} folder: {@code <source>/<locale>/*.ava}, or else one legacy file. */
final class IntentSources {
  private static final String USER = "user";
  private static final String VOICEOS = "voiceos";
  private static final String CORE = "core";
  private static final String TAUGHT_FILE = "taught-intents.ava";

  private final Path root;
  private final Consumer<String> warnings;

  IntentSources(Path root, Consumer<String> warnings) {
    this.root = root;
    this.warnings = warnings;
  }

  /** Those that have a file in any source. */
  SortedSet<String> locales() {
    return Stream.of(USER, VOICEOS, CORE)
        .flatMap(source -> AvaFolder.children(root.resolve(source)).stream())
        .filter(folder -> !AvaFolder.paths(folder).isEmpty())
        .map(AvaFolder::name)
        .filter(LocaleCodes::isExact)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  Path taughtFile(String locale) {
    return root.resolve(USER).resolve(locale).resolve(TAUGHT_FILE);
  }

  Path modelFile(String locale) {
    return root.resolve(CORE).resolve(locale).resolve(IntentModel.FILE_NAME);
  }

  List<AvaFile> core(String locale) {
    return AvaFolder.read(paths(CORE, locale), warnings);
  }

  /** The files that are laid over the pack, a list for each source, the strongest first. */
  List<List<AvaFile>> overlays(String locale) {
    List<Path> user = new ArrayList<>(paths(USER, locale));
    List<Path> taught = user.remove(taughtFile(locale)) ? List.of(taughtFile(locale)) : List.of();
    return Stream.of(taught, user, paths(VOICEOS, locale), legacy(locale))
        .map(paths -> AvaFolder.read(paths, warnings))
        .collect(toList());
  }

  /** Teaching a first phrase must not switch the legacy file off, so that file doesn't count. */
  private List<Path> legacy(String locale) {
    boolean superseded =
        !locale.equals(AvaFile.DEFAULT_LOCALE)
            || Stream.of(USER, VOICEOS, CORE)
                .flatMap(source -> paths(source, locale).stream())
                .anyMatch(path -> !path.equals(taughtFile(locale)));
    return superseded
        ? List.of()
        : Stream.of(root.resolve(AvaFolder.LEGACY_FILE), root.resolveSibling(AvaFolder.LEGACY_FILE))
            .filter(Files::exists)
            .limit(1)
            .collect(toList());
  }

  private List<Path> paths(String source, String locale) {
    return AvaFolder.paths(root.resolve(source).resolve(locale));
  }
}
