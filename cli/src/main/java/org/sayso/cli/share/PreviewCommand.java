package org.sayso.cli.share;

import static com.google.common.base.Strings.emptyToNull;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.device.ScreenOptions;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.Device;
import org.sayso.engine.share.Preview;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code sayso share preview}. */
@Command(name = "preview", description = "Print exactly what would leave the device for a screen.")
final class PreviewCommand extends SaysoCommand {
  /** An empty text is null, and so left out. */
  record NodeFields(
      int parent,
      int index,
      @SerializedName("class") String className,
      @Nullable String id,
      @Nullable String text,
      @Nullable String description,
      @Nullable String hint,
      List<String> traits,
      List<Integer> bounds) {}

  record NameFields(int node, String digest) {}

  record Fields(
      @SerializedName("package") String app,
      long appVersion,
      String language,
      List<JsonObject> nodes,
      List<NameFields> names,
      List<String> words,
      boolean appCopy,
      List<Preview.HeldBack> heldBack) {}

  @Mixin private ScreenOptions screen = new ScreenOptions();
  @Mixin private AppOption app = new AppOption();

  @Override
  protected Result run(Context context) {
    Preview preview;
    boolean on;
    try (Sharing sharing = context.openSharing();
        Device device = context.openDevice()) {
      Screen shown = screen.read(context);
      ShippedText named = app.read(shown.packageName());
      preview =
          sharing.preview(
              shown,
              device.phrases().namesOn(shown),
              (name, version) -> named.plus(context.copies().textOf(name, version)));
      on = sharing.apps().contains(shown.packageName());
    }
    Sighting sighting = preview.leaves();
    Scrape outline = sighting.getOutline();
    if (!on) {
      context.terminal().progress("Sharing is off for this app. If it were on, this would leave:");
    }
    var text = new StringJoiner("\n");
    text.add(
        "%s, version %d, language %s"
            .formatted(outline.getPackageName(), outline.getVersionCode(), sighting.getLanguage()));
    List<JsonObject> nodes = new ArrayList<>();
    for (ScrapedNode node : outline.getNodesList()) {
      JsonObject row = fieldsOf(node);
      text.add(
          row.entrySet().stream()
              .map(field -> field.getKey() + "=" + field.getValue().toString().replace("\"", ""))
              .collect(joining(" ", "%3d ".formatted(nodes.size()), "")));
      nodes.add(row);
    }
    List<NameFields> names = new ArrayList<>();
    for (GivenName given : sighting.getNamesList()) {
      names.add(new NameFields(given.getNode(), given.getDigest()));
      text.add("Your name for node " + given.getNode() + ": " + given.getDigest());
    }
    List<String> words = sighting.getWordsList();
    text.add("Words that leave: " + (words.isEmpty() ? "none" : JsonRecords.toArray(words)));

    if (!preview.hasCopy()) {
      text.add(withoutACopy(preview));
    }
    var fields =
        new Fields(
            outline.getPackageName(),
            outline.getVersionCode(),
            sighting.getLanguage(),
            nodes,
            names,
            words,
            preview.hasCopy(),
            preview.heldBack());
    return Result.done(fields, text.toString());
  }

  private static String withoutACopy(Preview preview) {
    var text = new StringJoiner("\n", "\n", "");
    text.add("No copy of the app is at hand, so only the outline leaves.");
    text.add(AppOption.advice(preview.leaves().getOutline().getPackageName()));
    text.add("On a phone, the page's title leaves if the app ships it.");
    if (!preview.heldBack().isEmpty()) {
      text.add(
          "Held back here. On a phone, each of these leaves with its words if the app ships them:");
      preview.heldBack().forEach(held -> text.add("%3d %s".formatted(held.node(), held.digest())));
    }
    return text.toString();
  }

  private static JsonObject fieldsOf(ScrapedNode node) {
    List<String> traits =
        Stream.of(Trait.values())
            .filter(trait -> (node.getTraits() & trait.bit()) != 0)
            .map(trait -> trait.name().toLowerCase(Locale.ROOT))
            .toList();
    return JsonRecords.toObject(
        new NodeFields(
            node.getParent(),
            node.getIndex(),
            node.getClassName(),
            emptyToNull(node.getResourceId()),
            emptyToNull(node.getText()),
            emptyToNull(node.getDescription()),
            emptyToNull(node.getHint()),
            traits,
            List.of(node.getLeft(), node.getTop(), node.getRight(), node.getBottom())));
  }
}
