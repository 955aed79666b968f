package org.sayso.engine.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.read.RecordingWriter;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;

class StoredSecretsTest extends PhoneTest {
  private final Random random = new Random(6);

  private String draw(String alphabet, int length) {
    return random
        .ints(length, 0, alphabet.length())
        .mapToObj(at -> "" + alphabet.charAt(at))
        .collect(joining());
  }

  private String digits(int length) {
    return draw("3456789", length);
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A secret with a shape may stand anywhere, and a plain word wherever something marks it. */
  private Map.Entry<String, Sketch> plant() {
    if (random.nextBoolean()) {
      String word = draw(oneOf(List.of("ghjkmnopqu", "äöüßgkm", "あいうえおかきく")), 10);
      return Map.entry(
          word,
          oneOf(
              List.of(
                  field("", word),
                  field("Note", word).described("Note, " + word),
                  group(field("Note", word), button("Look up " + word)),
                  row(
                      text(oneOf(List.of("Password", "Kennwort:", "パスワード", "Recovery phrase"))),
                      text(word)),
                  text(word).id("wifi_password").with(Trait.CLICKABLE),
                  group(text("Passcode"), row().described(word)),
                  button("Password: " + word))));
    }
    String secret =
        oneOf(
            List.of(
                digits(7),
                digits(3) + " " + digits(3),
                String.join(" ", digits(4), digits(4), digits(4), digits(4)),
                draw("GHJKM", 4) + "!" + draw("ghjkm", 4) + digits(1)));
    String said = oneOf(List.of("%s", "Use %s to sign in", "验证码%s", "Kods: %s")).formatted(secret);
    return Map.entry(
        secret,
        oneOf(
            List.of(
                text(said),
                button(said),
                icon("copy").described(said),
                row(text(said), icon("star")),
                row(text("Bank"), text(said)))));
  }

  private String bytesOfTheHome() throws IOException {
    var all = new StringBuilder();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(Files.readString(file, ISO_8859_1));
      }
    }
    return all.toString();
  }

  @Test
  void noPlantedSecretNorItsHashReachesAnyFileOfTheHome() throws IOException {
    Set<String> forbidden = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      Map.Entry<String, Sketch> planted = plant();
      String secret = planted.getKey();
      Screen before = phone.shows(text("Start"), button("Onward")).screen;
      Screen shown =
          Sketch.screen(
              oneOf(List.of(text("Purse"), group())),
              oneOf(List.of(planted.getValue(), list(planted.getValue(), row(text("Other"))))),
              button("Back again"));
      List<Node> holders =
          shown.nodes().stream()
              .filter(node -> (node.view().text() + node.view().description()).contains(secret))
              .toList();
      phone.app = action -> phone.screen == before ? shown : before;
      phone.now = phone.now.plusSeconds(1);

      phone.say(
          "record a command",
          "onward",
          "tap " + holders.get(0).label(),
          "name it go round " + round);
      phone.device.learn(shown);
      for (Node node : List.of(holders.get(0), Sketch.find(shown, "Back again"))) {
        phone
            .device
            .phrases()
            .teach("phrase " + round + " " + node.position(), phone.device.scene(shown), node);
        phone.screen = shown;
        assertThat(phone.session.hear("phrase " + round + " " + node.position()).isDone())
            .as(secret)
            .isTrue();
      }
      new RecordingWriter(home.resolve("saved" + round), Sketch.APP).add(shown);

      forbidden.addAll(List.of(secret, secret.toLowerCase(Locale.ROOT), Folding.fold(secret)));
      holders.forEach(node -> forbidden.add(shown.hash(node)));
    }
    Files.writeString(home.resolve("exported.json"), phone.device.exportPhrases().write());

    String stored = bytesOfTheHome();
    assertThat(forbidden)
        .filteredOn(secret -> stored.contains(new String(secret.getBytes(UTF_8), ISO_8859_1)))
        .isEmpty();
    assertThat(stored).contains("tap back again");
  }

  @Test
  void aTextThatNamesNoControlIsNotStoredWhateverItLooksLike() throws IOException {
    phone.shows(text("Purse"), text("orbit walnut fiddle"), button("Lock")).say("lock");
    phone
        .device
        .phrases()
        .teach("shut it", phone.device.scene(phone.screen), Sketch.find(phone.screen, "Lock"));

    assertThat(bytesOfTheHome()).contains("Purse", "Lock").doesNotContain("walnut");
  }

  @Test
  void aPasswordIsLeftOutWhicheverSideItsCaptionIsOnAndSoIsANumberInATestTag() throws IOException {
    for (Sketch shown :
        List.of(
            row(text("heronbasket"), text("Wachtwoord")),
            row(text("")).described("heronbasket\nPassphrase"),
            group(text("Password"), text("Keep it safe"), row(text("heronbasket"))),
            group(row(text("heronbasket")), icon("eye").described("Hide password")))) {
      phone.device.learn(Sketch.screen(shown, row(text("Screen lock"), text("PIN"))));
    }
    phone.device.learn(Sketch.screen(button("Thaw").tagged("row-6011000990139424")));
    assertThat(bytesOfTheHome())
        .contains("Screen lock", "Thaw")
        .doesNotContain("heronbasket", "6011000990139424");
  }

  private static Sketch buttons(String labels) {
    return group(Stream.of(labels.split(",", -1)).map(Sketch::button).toArray(Sketch[]::new));
  }

  @Test
  void contentThatCanBeTappedIsKnownByItsPlaceAndReachesNeitherRowsNorGraph() throws IOException {
    Screen start = Sketch.screen(text("Start"), button("Onward"));
    for (Sketch content :
        List.of(
            group(text("Lykilorð"), text("Ptarmigan").with(Trait.CLICKABLE)),
            group(text("Door word"), group(row(text("Ptarmigan")))),
            list(row(text("Door word"), text("Ptarmigan"))),
            buttons("acid,ptarmigan,crisp,dune,elbow,fog,Copy"),
            buttons("1 Acid,2 Ptarmigan,3 Crisp,4 Dune,5 Elbow,6 Fog"),
            buttons("PTARMIGAN,QWHZKKRTB,MMXRTPLQA,ZZKWHTRBN"),
            group(field("Find", "ptar"), list(row(text("Ptarmigan recipes")))),
            group(text("Ptarmigan")).ofClass("EditText"))) {
      Screen shown = Sketch.screen(text("Locker"), content, button("Done"));
      phone.device.learn(shown);
      phone.device.record(
          start, new Action.Tap(Sketch.find(start, "Onward"), new Point(5, 150)), shown);
    }
    assertThat(bytesOfTheHome().toLowerCase(Locale.ROOT))
        .contains("door word", "done")
        .doesNotContain("ptarmigan");
  }

  @Test
  void menusOptionsAndLinksAreNotTakenForContent() throws IOException {
    phone.device.learn(
        Sketch.screen(
            text("Locker"),
            group(text("General"), row(text("Sounds")), row(text("Storage"))),
            group(text("New here?"), text("Register").with(Trait.CLICKABLE)),
            group(text("Read the "), text("Terms").with(Trait.CLICKABLE)),
            group(group(text("LOOKS"), row(text("Colours")))).ofClass("ScrollView"),
            group(text("Headset"), button("Connect")),
            buttons(
                "1 minute,2 minutes,5 minutes,10 minutes,15 minutes,30 minutes,SAVE FILE,OPEN FILE")));
    assertThat(bytesOfTheHome())
        .contains(
            "Sounds",
            "Storage",
            "Register",
            "Terms",
            "Colours",
            "Connect",
            "15 minutes",
            "OPEN FILE");
  }

  @Test
  void aRecordingKeepsAnAddressThatWasTypedButNoCardNumber() throws IOException {
    phone.shows(field("To", "").id("to"));

    assertThat(phone.say("record a command", "type 6011 0009 9013 9424", "name it the card"))
        .contains("dropped the recording");
    phone.shows(field("Cc", "").id("cc"));
    assertThat(phone.say("record a command", "type 0171 234567", "name it the office"))
        .contains("From now on");
    assertThat(bytesOfTheHome()).contains("0171 234567").doesNotContain("6011 0009");
  }

  @Test
  void aPhraseOnAFieldOutlastsWhatStoodInIt() {
    phone.shows(field("", "first draft").id("memo"));
    phone
        .device
        .phrases()
        .teach("my jotter", phone.device.scene(phone.screen), Sketch.find(phone.screen, "memo"));

    assertThat(phone.shows(field("", "something else").id("memo")).say("my jotter"))
        .isEqualTo("Tap memo");
  }
}
