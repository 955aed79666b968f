package org.sayso.models.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Folders;

/**
 * The folder of installed models, which several homes may share. A file grows under another name,
 * and gets its own only once its checksum is the pinned one.
 */
public record ModelStore(Path root) {
  public static final String VARIABLE = "SAYSO_MODELS";

  private static final int CHUNK_BYTES = 1 << 18;

  public Path folderOf(Model model) {
    return root.resolve(model.name());
  }

  private Path placeOf(Model model, Model.File file) {
    return folderOf(model).resolve(file.path());
  }

  private Path partOf(Model model, Model.File file) {
    return folderOf(model).resolve(file.path() + ".part");
  }

  /** Quick, as it goes by the files' sizes. */
  public boolean has(Model model) {
    return model.files().stream().allMatch(file -> sizeOf(placeOf(model, file)) == file.size());
  }

  /** The model's folder, with every checksum checked; nothing if it is not installed. */
  public Optional<Path> verified(Model model) {
    if (!model.files().stream().allMatch(file -> Files.exists(placeOf(model, file)))) {
      return Optional.empty();
    }
    for (Model.File file : model.files()) {
      if (!isIntact(placeOf(model, file), file)) {
        throw new BadInputException(
            placeOf(model, file) + ": damaged; mend it with: sayso models install " + model.name());
      }
    }
    return Optional.of(folderOf(model));
  }

  /**
   * Fetches what is missing or damaged, going on from where an earlier try stopped. Returns whether
   * there was any.
   *
   * @param progress gets the number of the model's bytes that are here so far
   */
  public boolean install(Model model, ModelSource source, LongConsumer progress) {
    List<Model.File> wanted =
        model.files().stream().filter(file -> !isIntact(placeOf(model, file), file)).toList();
    if (wanted.isEmpty()) {
      return false;
    }
    try (var unused = lock(model)) {
      long here = model.size() - wanted.stream().mapToLong(Model.File::size).sum();
      for (Model.File file : wanted) {
        long before = here;
        fetch(model, file, source, bytes -> progress.accept(before + bytes));
        here += file.size();
      }
      return true;
    } catch (IOException e) {
      throw BadInputException.of(folderOf(model), e);
    }
  }

  private void fetch(Model model, Model.File file, ModelSource source, LongConsumer progress)
      throws IOException {
    Path part = partOf(model, file);
    AtomicFiles.createFolder(requireNonNull(part.getParent()));
    long resumedAt = sizeOf(part);
    if (resumedAt < file.size()) {
      append(model, file, source, progress);
    }
    if (isIntact(part, file)) {
      Files.move(part, placeOf(model, file), StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    Files.deleteIfExists(part);
    if (resumedAt == 0) {
      throw source.refused(
          model, file, "its SHA-256 is not the pinned one, so it was not installed");
    }
    // The fault may have been in what the earlier try left.
    fetch(model, file, source, progress);
  }

  /** Reads no further than the pinned size, however much the source has. */
  private void append(Model model, Model.File file, ModelSource source, LongConsumer progress) {
    Path part = partOf(model, file);
    long held = sizeOf(part);
    try (InputStream in = ByteStreams.limit(source.open(model, file, held), file.size() - held)) {
      for (byte[] chunk = in.readNBytes(CHUNK_BYTES);
          chunk.length > 0;
          chunk = in.readNBytes(CHUNK_BYTES)) {
        write(part, chunk);
        held += chunk.length;
        progress.accept(held);
      }
    } catch (IOException e) {
      throw source.unreadable(model, file, e);
    }
  }

  /** Has its own error, so that a full disk is not taken for a fault of the source. */
  private static void write(Path part, byte[] chunk) {
    try {
      Files.write(part, chunk, CREATE, APPEND);
    } catch (IOException e) {
      throw BadInputException.of(part, e);
    }
  }

  /** Deletes the model's own files, unfinished ones too. Returns whether there were any. */
  public boolean remove(Model model) {
    if (!Files.exists(folderOf(model))) {
      return false;
    }
    boolean any = false;
    try (var unused = lock(model)) {
      for (Model.File file : model.files()) {
        any |= Files.deleteIfExists(placeOf(model, file));
        any |= Files.deleteIfExists(partOf(model, file));
      }
      if (MoreFiles.listFiles(folderOf(model)).isEmpty()) {
        Files.delete(folderOf(model));
      }
      return any;
    } catch (IOException e) {
      throw BadInputException.of(folderOf(model), e);
    }
  }

  private FileChannel lock(Model model) throws IOException {
    AtomicFiles.createFolder(root);
    return Folders.tryLock(root.resolve("." + model.name() + ".lock"))
        .orElseThrow(
            () ->
                new BadInputException(
                    folderOf(model)
                        + ": another command is changing it; try again when that has ended"));
  }

  private static boolean isIntact(Path path, Model.File file) {
    try {
      return sizeOf(path) == file.size()
          && MoreFiles.asByteSource(path).hash(Hashing.sha256()).toString().equals(file.sha256());
    } catch (IOException e) {
      throw BadInputException.of(path, e);
    }
  }

  /** 0 if it is absent. */
  private static long sizeOf(Path file) {
    return file.toFile().length();
  }
}
