package org.sayso.android.ui;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import android.content.Intent;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.android.R;
import org.sayso.android.platform.InstalledApks;
import org.sayso.android.platform.InstalledApps;
import org.sayso.android.service.SaysoService;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.share.Sharing;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;

/** One app's two switches, and exactly what would leave the phone for its last screen. */
public final class SharedAppPage extends Page {
  private record State(boolean shared, boolean names, Optional<Sighting> preview) {}

  private String app() {
    return requireNonNull(getIntent().getStringExtra(Intent.EXTRA_PACKAGE_NAME));
  }

  @Override
  void draw() {
    Optional<Screen> last = SaysoService.running().flatMap(service -> service.lastScreenOf(app()));
    load(() -> home().withSharing(sharing -> read(sharing, last)), this::draw);
  }

  private State read(Sharing sharing, Optional<Screen> last) {
    return new State(
        sharing.apps().contains(app()),
        sharing.sharesNames(app()),
        last.map(
            screen ->
                sharing
                    .preview(
                        screen,
                        home().withDevice(device -> device.phrases().namesOn(screen)),
                        new InstalledApks(this))
                    .leaves()));
  }

  private void draw(State state) {
    heading(new InstalledApps(this).name(app()));
    toggle(
        getText(R.string.sharing_screens),
        state.shared,
        on ->
            choose(
                sharing -> {
                  if (on) {
                    sharing.turnOn(app());
                  } else {
                    sharing.turnOff(app());
                  }
                }));
    toggle(
            getText(R.string.sharing_names),
            state.names,
            on -> choose(sharing -> sharing.shareNames(app(), on)))
        .setEnabled(state.shared);
    heading(R.string.preview);
    if (state.preview.isPresent()) {
      drawPreview(state.preview.get());
    } else {
      text(R.string.preview_none);
    }
  }

  private void choose(Consumer<Sharing> choice) {
    change(
        R.string.done,
        () -> {
          try (Sharing sharing = home().openSharing()) {
            choice.accept(sharing);
          }
        });
  }

  private void drawPreview(Sighting sighting) {
    Scrape outline = sighting.getOutline();
    text(
        getString(
            R.string.preview_intro,
            outline.getPackageName(),
            outline.getVersionCode(),
            sighting.getLanguage()));
    text(
        sighting.getWordsCount() == 0
            ? getString(R.string.preview_no_words)
            : getString(R.string.preview_words, String.join(", ", sighting.getWordsList())));
    sighting
        .getNamesList()
        .forEach(name -> text(getString(R.string.preview_name, name.getDigest())));
    text(outline.getNodesList().stream().map(SharedAppPage::line).collect(joining("\n\n")));
  }

  private static String line(ScrapedNode node) {
    Stream<String> traits =
        Stream.of(Trait.values())
            .filter(trait -> (node.getTraits() & trait.bit()) != 0)
            .map(trait -> trait.name().toLowerCase(Locale.ROOT));
    String place =
        Arrays.toString(
            new int[] {node.getLeft(), node.getTop(), node.getRight(), node.getBottom()});
    return Stream.concat(
            Stream.of(
                node.getClassName(),
                node.getResourceId(),
                node.getText(),
                node.getDescription(),
                node.getHint(),
                place),
            traits)
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
  }
}
