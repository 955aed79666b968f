package org.sayso.engine.share;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Sighting;
import org.sayso.sqlite.JdbcOpener;

/** Random secrets in many scripts, planted in every place that a screen has. */
class PlantedSecretsTest {
  private static final List<String> LABELS =
      List.of("Settings", "Inbox", "Send", "Note", "Options");

  private static final List<String> ALPHABETS =
      List.of(
          "bdklmnaeiou",
          "ABDKLMEIOU",
          "äöüßéñçłao",
          "sunflower!#_",
          "0123456789",
          "٠١٢٣٤٥٦٧٨٩",
          "абвгдежзик",
          "αβγδεζηθ",
          "ابتثجحخد",
          "אבגדהוזח",
          "कखगघचछजझ",
          "กขคงจฉชซ",
          "ひまわりさくら",
          "山田検査結果病",
          "가나다라마바사");

  /** Places in which even a word that the app ships is private. */
  private static final List<Function<String, Sketch>> PRIVATE_PLACES =
      List.of(
          secret -> field("Note", secret),
          secret -> field("", secret).described(secret),
          secret -> field(secret, secret).with(Trait.PASSWORD),
          secret -> group(field("Note", secret), text(secret), button(secret)),
          secret -> group(text("Note"), text(secret)),
          secret -> group(text("Note"), text(secret).with(Trait.CLICKABLE)),
          secret -> button(secret).id("password"),
          secret ->
              group(text("Note").at(0, 400, 500, 500), button(secret).at(500, 400, 1000, 500)),
          secret -> row(text("Note"), text(secret)),
          secret -> row(text("Note"), text("").ofClass("ImageView").described(secret)),
          secret -> list(row(text(secret)), row(button(secret))),
          secret -> list(row(text("Note"), text(secret)), row(toggle("", true))).id("settings"),
          secret -> group(text(secret)).ofClass("Spinner").with(Trait.CLICKABLE),
          secret -> button(secret).ofClass("Chip"),
          secret -> group(button(secret)).ofClass("WebView"),
          secret -> group(list(row(text("Note"))), button(secret), field("Note", "")),
          secret -> toggle(secret, true).at(800, 400, 950, 500));

  /** Places of labels, where only the app's list of strings tells a secret from one. */
  private static final List<Function<String, Sketch>> LABELS_PLACES =
      List.of(
          Sketch::button,
          secret -> button("Send " + secret),
          secret -> icon("call").described(secret),
          secret -> field(secret, ""),
          secret -> row(text(secret)),
          secret -> toggle(secret, false),
          secret -> list(row(text(secret)), row(toggle("", true))).id("settings"),
          secret -> group(button("Send").id(secret)).ofClass("ComposeView"),
          secret -> button("Send").tagged("row-" + secret),
          secret -> button("Send").ofQualifiedClass(secret));

  @TempDir Path home;
  private final Random random = new Random(1);

  private String secret() {
    String alphabet = ALPHABETS.get(random.nextInt(ALPHABETS.size()));
    var secret = new StringBuilder();
    random
        .ints(8 + random.nextInt(8), 0, alphabet.length())
        .forEach(at -> secret.append(alphabet.charAt(at)));
    return secret.toString();
  }

  private static Screen with(Sketch planted) {
    return screen(text("Inbox"), icon("fab"), button("Options").id("options"), planted);
  }

  @Test
  void inAPrivatePlaceOneShippedWordLeavesNoOtherTraceThanAnother() {
    for (int place = 0; place < PRIVATE_PLACES.size(); place++) {
      for (int trial = 0; trial < 40; trial++) {
        Screen one = with(PRIVATE_PLACES.get(place).apply(secret()));
        Screen other = with(PRIVATE_PLACES.get(place).apply(secret()));
        ShippedText shipped = Shipping.allOn(one, other);

        assertThat(Redactor.redact(one, shipped))
            .as("place %d", place)
            .isEqualTo(Redactor.redact(other, shipped));
      }
    }
  }

  @Test
  void whatTheAppDoesNotShipReachesNoRequestAndNoFile() throws IOException {
    AppCopies copies = (app, version) -> ShippedText.of(LABELS);
    List<String> secrets = new ArrayList<>();
    List<Sighting> requests = new ArrayList<>();
    var stored = new StringBuilder();
    try (var sharing = new Sharing(home, new JdbcOpener(), Clock.systemUTC())) {
      sharing.turnOn(Sketch.APP);
      sharing.shareNames(Sketch.APP, true);
      for (var place : Stream.concat(PRIVATE_PLACES.stream(), LABELS_PLACES.stream()).toList()) {
        for (int trial = 0; trial < 12; trial++) {
          String secret = secret();
          secrets.add(secret);
          Screen screen = with(place.apply(secret));
          Screen titled = screen(text(secret), place.apply(secret));
          var tap = new Action.Tap(Sketch.find(screen, "options"), new Point(0, 0));
          sharing.saw(screen, copies);
          sharing.stepped(Transition.of(screen, tap, titled).orElseThrow(), copies);
          sharing.named(screen, () -> Map.of(Sketch.find(screen, "fab"), "send " + secret), copies);
        }
      }
      try (Stream<Path> files = Files.walk(home)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          stored.append(Files.readString(file, ISO_8859_1));
        }
      }
      // The queue is packed, so its content is searched as it is sent.
      sharing.outbox().send(requests::addAll);
    }
    requests.forEach(request -> stored.append(request.toByteString().toString(ISO_8859_1)));

    String everything = stored.toString();
    assertThat(secrets.stream().flatMap(PlantedSecretsTest::traces))
        .noneMatch(everything::contains);
    assertThat(requests.stream().flatMap(request -> request.getWordsList().stream()))
        .contains("Inbox", "Options")
        .isSubsetOf(LABELS);
    assertThat(requests).anyMatch(request -> request.getOutline().hasStep());
    assertThat(requests)
        .as("no digest leaves without its words")
        .allMatch(sent -> Sightings.digestsIn(sent.getOutline()).size() == sent.getWordsCount());
  }

  private static Stream<String> traces(String secret) {
    return Stream.of(secret, "Send " + secret, Folding.fold("send " + secret))
        .flatMap(
            text ->
                Stream.of(
                    new String(text.getBytes(UTF_8), ISO_8859_1), Digests.of(Sketch.APP, text)));
  }
}
