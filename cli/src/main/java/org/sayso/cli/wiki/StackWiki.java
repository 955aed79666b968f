package org.sayso.cli.wiki;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.client.WikiClient;
import org.sayso.wiki.index.IndexedWiki;

/** The wiki of the stack in a home folder, as other commands find it. */
public final class StackWiki {
  private StackWiki() {}

  private static Path note(Path home) {
    return RunningStack.folder(home).resolve("wiki-server.json");
  }

  /** Says that this process serves the wiki, for as long as it lives. */
  public static void announce(Path home, String address) {
    var note = new JsonObject();
    note.addProperty("pid", ProcessHandle.current().pid());
    note.addProperty("address", address);
    TextFiles.write(note(home), note.toString());
  }

  /** Where a running stack serves its wiki. */
  public static Optional<String> address(Path home) {
    if (RunningStack.in(home).isEmpty() || !Files.exists(note(home))) {
      return Optional.empty();
    }
    Json note = TextFiles.parse(note(home), Json::parse);
    return RunningStack.writerOf(note(home), note.number("pid"))
        .map(alive -> note.string("address"));
  }

  private static Path folderNote(Path home) {
    return RunningStack.folder(home).resolve("wiki-folder");
  }

  /** The folder that the wiki job was last given. */
  public static Optional<Path> folder(Path home) {
    return TextFiles.parseIfExists(folderNote(home), Path::of);
  }

  public static void noteFolder(Path home, Path folder) {
    TextFiles.write(folderNote(home), folder.toString());
  }

  /** The index that the wiki job writes. */
  public static Path index(Path home) {
    return RunningStack.folder(home).resolve("wiki-index");
  }

  /** The running stack's server, else the index that the job last wrote. */
  static Optional<Wiki> open(Context context) {
    Optional<String> address = address(context.home());
    if (address.isPresent()) {
      return Optional.of(new WikiClient(address.get(), "", false));
    }
    if (!Files.isDirectory(index(context.home()))) {
      return Optional.empty();
    }
    context
        .terminal()
        .warn("the wiki job isn't running, so this is the wiki as that job last saw it");
    return Optional.of(IndexedWiki.open(index(context.home())));
  }
}
