package org.sayso.engine.shipped;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.screen.PackageNames;

/**
 * The text of copies that are not always at hand, in {@code shipped/} under the home folder: one
 * that the user named, and the last that was pulled from a phone.
 */
public final class KeptCopies {
  private static final String NAMED = "named";
  private static final String PULLED = "pulled";

  private final Path folder;

  public KeptCopies(Path home) {
    folder = home.resolve("shipped");
  }

  public boolean has(String packageName) {
    return Files.isDirectory(folderOf(packageName));
  }

  public ShippedText named(String packageName) {
    return read(folderOf(packageName).resolve(NAMED));
  }

  /** Replaces the copy that was named before. */
  public void keepNamed(String packageName, ShippedText text) {
    write(folderOf(packageName).resolve(NAMED), text);
  }

  /** Asks the phone only once for each version of an app. */
  public AppCopies pulledFrom(AppCopies phone) {
    Map<Path, ShippedText> loaded = new HashMap<>();
    return (packageName, versionCode) -> {
      Path pulled = folderOf(packageName).resolve(PULLED);
      Path file = pulled.resolve(Long.toString(versionCode));
      if (!Files.exists(file)) {
        ShippedText text = phone.textOf(packageName, versionCode);
        delete(pulled);
        write(file, text);
      }
      return loaded.computeIfAbsent(file, KeptCopies::read);
    };
  }

  public void drop(String packageName) {
    delete(folderOf(packageName));
  }

  public void dropAll() {
    delete(folder);
  }

  private Path folderOf(String packageName) {
    return folder.resolve(PackageNames.check(packageName));
  }

  private static ShippedText read(Path file) {
    try {
      return Files.exists(file)
          ? ShippedText.fromBytes(Files.readAllBytes(file))
          : ShippedText.NONE;
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  private static void write(Path file, ShippedText text) {
    try {
      AtomicFiles.write(file, text.toBytes());
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  private static void delete(Path tree) {
    try {
      AtomicFiles.deleteTree(tree);
    } catch (IOException e) {
      throw BadInputException.of(tree, e);
    }
  }
}
