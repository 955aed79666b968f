package org.sayso.android.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import android.content.Intent;
import android.net.Uri;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApps;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;
import org.sayso.engine.Device;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.teach.PhraseFile;
import org.sayso.engine.teach.Sequences;

/** What the user has taught, with export and import. */
public final class CommandsPage extends Page {
  private static final int EXPORT = 1;
  private static final int IMPORT = 2;

  private record Listing(PhraseFile taught, List<TaughtPhrase> orphaned) {}

  @Override
  void draw() {
    load(
        () ->
            home()
                .withDevice(
                    device -> new Listing(device.exportPhrases(), device.orphanedPhrases())),
        this::draw);
  }

  private void draw(Listing listing) {
    text(R.string.commands_how);
    button(
        R.string.commands_export,
        () ->
            startActivityForResult(
                document(Intent.ACTION_CREATE_DOCUMENT, "application/json")
                    .putExtra(Intent.EXTRA_TITLE, "sayso-commands.json"),
                EXPORT));
    button(
        R.string.commands_import,
        () -> startActivityForResult(document(Intent.ACTION_OPEN_DOCUMENT, "*/*"), IMPORT));
    var apps = new InstalledApps(this);
    for (TaughtPhrase phrase : listing.taught.phrases()) {
      int words =
          listing.orphaned.contains(phrase) ? R.string.commands_homeless : R.string.commands_phrase;
      entry(
          phrase.phrase(),
          getString(words, phrase.label(), apps.name(phrase.packageName())),
          device -> device.phrases().remove(phrase.phrase(), Optional.of(phrase.packageName())));
    }
    for (Sequences.Taught sequence : listing.taught.sequences()) {
      int steps = sequence.steps().size();
      entry(
          sequence.phrase(),
          getResources().getQuantityString(R.plurals.commands_steps, steps, steps),
          device -> device.sequences().remove(sequence.phrase(), device.languages().active()));
    }
  }

  private void entry(String phrase, String effect, Function<Device, Integer> removal) {
    heading(phrase);
    text(effect);
    button(
        getString(R.string.remove_named, phrase),
        () ->
            confirm(
                getString(R.string.commands_remove, phrase),
                R.string.remove,
                () -> change(R.string.removed, () -> home().withDevice(removal))));
  }

  private static Intent document(String action, String type) {
    return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type);
  }

  @Override
  protected void onActivityResult(int request, int result, @Nullable Intent chosen) {
    Uri file = result == RESULT_OK && chosen != null ? chosen.getData() : null;
    if (file != null) {
      change(
          () -> {
            try {
              return request == EXPORT ? export(file) : importFrom(file);
            } catch (IOException e) {
              throw BadInputException.of(file.getLastPathSegment(), e);
            } catch (BadInputException e) {
              throw e.in(file.getLastPathSegment());
            }
          });
    }
  }

  private String export(Uri file) throws IOException {
    PhraseFile taught = home().withDevice(Device::exportPhrases);
    try (OutputStream out = requireNonNull(getContentResolver().openOutputStream(file, "wt"))) {
      out.write(taught.write().getBytes(UTF_8));
    }
    return getString(R.string.commands_exported, taught.size());
  }

  private String importFrom(Uri file) throws IOException {
    try (InputStream in = requireNonNull(getContentResolver().openInputStream(file))) {
      PhraseFile contents = PhraseFile.parse(TextFiles.read(in));
      int added = home().withDevice(device -> device.importPhrases(contents));
      return getString(R.string.commands_imported, added);
    }
  }
}
