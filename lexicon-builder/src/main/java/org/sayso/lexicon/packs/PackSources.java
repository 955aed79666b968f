package org.sayso.lexicon.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.TextFiles;
import org.sayso.core.text.LocaleCodes;

/**
 * One locale's {@code .ava} files.
 *
 * @param path their folder, or the one file
 * @param unreadable a complaint for each file that is broken
 */
public record PackSources(
    Path path, String locale, SortedMap<Path, AvaFile> files, List<String> unreadable) {
  /**
   * The locales under a folder of them; or the path itself, if it is one locale's folder or file.
   */
  public static List<Path> localesIn(Path path) {
    if (!avaFilesIn(path).isEmpty()) {
      return List.of(path);
    }
    List<Path> locales =
        children(path).stream()
            .filter(Files::isDirectory)
            .filter(folder -> LocaleCodes.isExact(nameOf(folder)) || !avaFilesIn(folder).isEmpty())
            .toList();
    if (locales.isEmpty()) {
      throw new BadInputException(path + ": no .ava files, in it or in its folders");
    }
    return locales;
  }

  /** The locale is the folder's name if that is one, and else what the first file says. */
  public static PackSources read(Path path) {
    SortedMap<Path, AvaFile> files = new TreeMap<>();
    List<String> unreadable = new ArrayList<>();
    for (Path file : avaFilesIn(path)) {
      try {
        files.put(file, TextFiles.parse(file, AvaFile::parse));
      } catch (BadInputException e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
    String locale =
        LocaleCodes.isExact(nameOf(path)) || files.isEmpty()
            ? nameOf(path)
            : files.values().iterator().next().locale();
    return new PackSources(path, locale, files, unreadable);
  }

  /** Changes whenever any of the locales' files does. */
  public static String digest(Path root) {
    String stamps =
        localesIn(root).stream()
            .flatMap(locale -> avaFilesIn(locale).stream())
            .map(file -> file.toAbsolutePath().normalize().toFile())
            .map(file -> file + "|" + file.lastModified() + "|" + file.length())
            .collect(joining());
    return Bytes.sha256(stamps.getBytes(UTF_8));
  }

  static String nameOf(Path path) {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  private static List<Path> avaFilesIn(Path fileOrFolder) {
    return Files.isRegularFile(fileOrFolder)
        ? List.of(fileOrFolder)
        : children(fileOrFolder).stream()
            .filter(file -> nameOf(file).toLowerCase(Locale.ROOT).endsWith(AvaFile.ENDING))
            .toList();
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(child -> !nameOf(child).startsWith(".")).sorted().toList();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  /** The {@code .ava} files of the pack by name: these, with ICU's number words added. */
  public SortedMap<String, AvaFile> asPacked() {
    SortedMap<String, AvaFile> packed = new TreeMap<>();
    files.forEach((file, content) -> packed.put(nameOf(file).toLowerCase(Locale.ROOT), content));
    packed.compute(
        IcuNumberWords.FILE_NAME,
        (name, own) -> IcuNumberWords.of(locale, Optional.ofNullable(own)));
    return packed;
  }

  Stream<AvaFile.Intent> intents() {
    return files.values().stream().flatMap(file -> file.intents().stream());
  }

  /** Whether the classifier learns it. Any other id is of the form {@code group.name}. */
  static boolean isClassified(String id) {
    return !id.contains(".") && !id.equals(IcuNumberWords.JOINER);
  }
}
