package org.sayso.engine.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Language;

/**
 * {@code .ava/core}: a folder for each installed pack, and the device's copy of the manifest. The
 * folders decide what is installed, so losing the copy loses only the choice of language.
 */
final class PackFolder {
  /** In a pack's folder: its entry in the manifest that it came by. */
  private static final String RECEIPT = "installed.json";

  private static final String STAGED = ".staged-";
  private static final String REPLACED = ".replaced-";

  /** A file lock belongs to the whole process, so threads need a lock of their own. */
  private static final Semaphore THREADS = new Semaphore(1);

  private final Path root;
  private final Consumer<String> warnings;

  private record LocalManifest(
      String version, SortedMap<String, PackEntry> offered, String active) {
    static LocalManifest parse(String text) {
      Json json = Json.parse(text);
      SortedMap<String, PackEntry> offered = new TreeMap<>();
      json.objects("packs").stream()
          .map(PackEntry::from)
          .forEach(pack -> offered.put(pack.locale(), pack));
      return new LocalManifest(
          json.string("v", ""), offered, json.string("active", LocaleCodes.BUILT_IN));
    }
  }

  PackFolder(Path root, Consumer<String> warnings) {
    this.root = root;
    Set<String> told = new HashSet<>();
    this.warnings =
        warning -> {
          if (told.add(warning)) {
            warnings.accept(warning);
          }
        };
  }

  Path of(String locale) {
    return root.resolve(locale);
  }

  List<String> installed() {
    Set<String> locales = new TreeSet<>(List.of(LocaleCodes.BUILT_IN));
    names().stream()
        .filter(name -> LocaleCodes.isExact(name) && Files.isDirectory(of(name)))
        .forEach(locales::add);
    return new ArrayList<>(locales);
  }

  private List<String> names() {
    String[] names = root.toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  /** Moves with each change, whoever makes it. */
  long changedAt() {
    return root.resolve(Manifest.FILE_NAME).toFile().lastModified();
  }

  String active() {
    String chosen = localManifest().active;
    return installed().contains(chosen) ? chosen : LocaleCodes.BUILT_IN;
  }

  Map<String, PackEntry> offered() {
    return localManifest().offered;
  }

  /** Nothing for a pack that was put there by hand. */
  Optional<PackEntry> receipt(String locale) {
    try {
      return Optional.of(
          TextFiles.parse(of(locale).resolve(RECEIPT), text -> PackEntry.from(Json.parse(text))));
    } catch (BadInputException absentOrDamaged) {
      return Optional.empty();
    }
  }

  /** Whether that very pack is here, with every file as it came. */
  boolean holds(PackEntry pack) {
    if (pack.locale().equals(LocaleCodes.BUILT_IN)) {
      return true;
    }
    Path folder = of(pack.locale());
    try {
      Json receipt = TextFiles.parse(folder.resolve(RECEIPT), Json::parse);
      Json files = receipt.object("files");
      for (String name : files.keys()) {
        if (!Bytes.sha256(Files.readAllBytes(folder.resolve(name))).equals(files.string(name))) {
          return false;
        }
      }
      return PackEntry.from(receipt).sha256().equals(pack.sha256());
    } catch (BadInputException | IOException absentOrDamaged) {
      return false;
    }
  }

  private LocalManifest localManifest() {
    Path file = root.resolve(Manifest.FILE_NAME);
    try {
      if (Files.exists(file)) {
        return TextFiles.parse(file, LocalManifest::parse);
      }
    } catch (BadInputException e) {
      warnings.accept(e.getMessage() + "; English is active until a language is chosen again");
    }
    return new LocalManifest(Manifest.EMPTY.version(), new TreeMap<>(), LocaleCodes.BUILT_IN);
  }

  void rememberOffers(Manifest manifest) {
    try (Transaction transaction = begin()) {
      transaction.commit(manifest);
    }
  }

  void activate(String locale) {
    try (var unused = begin()) {
      LocalManifest local = localManifest();
      write(new LocalManifest(local.version, local.offered, locale));
    }
  }

  void remove(List<String> locales) {
    try (var unused = begin()) {
      for (String locale : locales) {
        Files.move(of(locale), root.resolve(STAGED + locale), StandardCopyOption.ATOMIC_MOVE);
      }
      LocalManifest local = localManifest();
      write(new LocalManifest(local.version, local.offered, active()));
    } catch (IOException e) {
      throw BadInputException.of(root, e);
    }
  }

  private void write(LocalManifest local) {
    var packs = new JsonArray();
    local.offered.values().forEach(pack -> packs.add(pack.toJson()));

    var json = new JsonObject();
    json.addProperty("s", Manifest.SCHEMA);
    json.addProperty("v", local.version);
    json.add("packs", packs);
    json.add("installed", JsonRecords.toArray(installed()));
    json.addProperty("active", local.active);
    TextFiles.write(root.resolve(Manifest.FILE_NAME), json + "\n");
  }

  /** Waits for anyone else who is changing the folder. */
  Transaction begin() {
    THREADS.acquireUninterruptibly();
    try {
      AtomicFiles.createFolder(root);
      return new Transaction();
    } catch (IOException e) {
      THREADS.release();
      throw BadInputException.of(root, e);
    }
  }

  /** Packs are unpacked aside, and take their places only when all are found good. */
  final class Transaction implements AutoCloseable {
    private final List<String> staged = new ArrayList<>();
    private final FileChannel lock;

    private Transaction() throws IOException {
      // Beside the folder, so that a change that fails leaves nothing in it.
      lock =
          FileChannel.open(
              root.resolveSibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      try {
        lock.lock();
        cleanUp();
      } catch (IOException e) {
        lock.close();
        throw e;
      }
    }

    void stage(PackEntry pack, byte[] archive) {
      Path staging = root.resolve(STAGED + pack.locale());
      try {
        var hashes = new JsonObject();
        for (Map.Entry<String, byte[]> file : PackArchive.read(archive, pack.locale()).entrySet()) {
          AtomicFiles.write(staging.resolve(file.getKey()), file.getValue());
          hashes.addProperty(file.getKey(), Bytes.sha256(file.getValue()));
          check(staging.resolve(file.getKey()), file.getValue());
        }
        Language.read(pack.locale(), staging);
        JsonObject receipt = pack.toJson();
        receipt.add("files", hashes);
        AtomicFiles.write(staging.resolve(RECEIPT), receipt.toString().getBytes(UTF_8));
        staged.add(pack.locale());
      } catch (BadInputException e) {
        throw new ServiceException(
            pack.url() + " is unusable: " + e.getMessage() + "; nothing was installed", e);
      } catch (IOException e) {
        throw BadInputException.of(staging, e);
      }
    }

    private static void check(Path file, byte[] bytes) {
      if (file.toString().endsWith(AvaFile.ENDING)) {
        TextFiles.parse(file, AvaFile::parse);
      } else if (file.endsWith(IntentModel.FILE_NAME)) {
        IntentModel.read(bytes);
      } else if (file.endsWith(WordVectors.FILE_NAME)) {
        WordVectors.read(bytes);
      }
    }

    void commit(Manifest manifest) {
      try {
        for (String locale : staged) {
          if (Files.exists(of(locale))) {
            Files.move(of(locale), root.resolve(REPLACED + locale), StandardCopyOption.ATOMIC_MOVE);
          }
          Files.move(root.resolve(STAGED + locale), of(locale), StandardCopyOption.ATOMIC_MOVE);
        }
      } catch (IOException e) {
        throw BadInputException.of(root, e);
      }
      write(new LocalManifest(manifest.version(), manifest.packEntries(), active()));
    }

    /**
     * Also finishes for a process that died: a pack that it had moved out of the way comes back.
     */
    private void cleanUp() throws IOException {
      for (String name : names()) {
        if (name.startsWith(REPLACED) && !Files.exists(of(name.substring(REPLACED.length())))) {
          Files.move(root.resolve(name), of(name.substring(REPLACED.length())));
        } else if (name.startsWith(REPLACED) || name.startsWith(STAGED)) {
          AtomicFiles.deleteTree(root.resolve(name));
        }
      }
    }

    @Override
    public void close() {
      try (lock) {
        cleanUp();
      } catch (IOException e) {
        throw BadInputException.of(root, e);
      } finally {
        THREADS.release();
      }
    }
  }
}
