package org.sayso.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.wire.Scrapes;

class ScreenFilesTest {
  private static final String DUMP =
      """
      <?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
      <hierarchy rotation="0">
        <node index="0" package="a.b" class="android.widget.FrameLayout" bounds="[0,0][100,200]">
          <node index="0" class="android.widget.Button" text="Café 😀" clickable="true" bounds="[1,2][30,40]"/>
        </node>
      </hierarchy>
      """;
  private static final String STATE =
      """
      {"views": [
        {"parent": -1, "package": "a.b", "class": "android.widget.FrameLayout", "bounds": [[0, 0], [100, 200]]},
        {"parent": 0, "class": "android.widget.Button", "text": "Café 😀", "content_description": null,
         "clickable": true, "bounds": [[1, 2], [30, 40]]}]}
      """;

  @TempDir Path folder;

  private Screen read(byte[] bytes) throws IOException {
    return ScreenFiles.read(Files.write(folder.resolve("saved"), bytes), 1);
  }

  private void assertReadsClean(byte[] bytes) throws IOException {
    assertThat(Scrapes.encode(read(bytes))).isEqualTo(Scrapes.encode(ScreenFiles.parse(DUMP, 1)));
  }

  private void assertRefused(String content, String cause) {
    assertThatThrownBy(() -> read(content.getBytes(UTF_8)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve("saved") + ": ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Test
  void readsADump() {
    Node button = ScreenFiles.parse(DUMP, 1).nodes().get(1);
    assertThat(button.view())
        .isEqualTo(
            new View(
                "android.widget.Button",
                "",
                "Café 😀",
                "",
                "",
                new Bounds(1, 2, 30, 40),
                0,
                Trait.CLICKABLE.bit()));
    assertThat(button.parent().label()).isEqualTo("Café 😀");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void everyFormatReadsAlikeInAnyEncoding(String encoding) throws IOException {
    String appium =
        DUMP.replace("<node index=\"0\" class=\"android.widget.Button\"", "<android.widget.Button");
    for (String text : List.of(DUMP, STATE, appium)) {
      assertReadsClean(text.getBytes(encoding));
      assertReadsClean(("\uFEFF\r\n" + text.replace("\n", "\r\r\n")).getBytes(encoding));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"&#55357;&#56832;", "&#xD83D;&#xde00;", "&#128512;"})
  void emojiMayBeCharacterReferences(String written) throws IOException {
    assertReadsClean(DUMP.replace("😀", written).getBytes(UTF_8));
  }

  @Test
  void referencesThatXmlForbidsBecomeDots() {
    assertThat(
            ScreenFiles.parse(DUMP.replace("😀", "&#55357;&#0;&amp;#1;"), 1).nodes().get(1).label())
        .isEqualTo("Café ..&#1;");
  }

  @Test
  void ignoresWhatAdbPrintsAroundTheDump() throws IOException {
    assertReadsClean(
        ("* daemon started successfully\n" + DUMP.strip() + "UI hierchary dumped to: /dev/tty\n")
            .getBytes(UTF_8));
  }

  @Test
  void usesADeclaredEncodingButNeverGuessesOne() throws IOException {
    String latin = DUMP.replace("😀", "&#128512;");
    assertReadsClean(latin.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1));
    assertThatThrownBy(() -> read(latin.getBytes(ISO_8859_1))).hasMessageContaining("not UTF-8");
  }

  @Test
  void namesTheFileAndTheCause() {
    assertRefused(" \n", "empty");
    assertRefused("ERROR: could not get idle state.\n", "could not get idle state");
    assertRefused("UI hierchary dumped to: /sdcard/window_dump.xml", "still on the phone");
    assertRefused("<hierarchy rotation='0'/>", "no nodes");
    assertRefused("<html></html>", "not a uiautomator dump");
    assertRefused("{\"id\": 1}", "not a DroidBot state");
    assertRefused(DUMP.replace("Café", "R&D"), "not valid XML on line 4");
    assertRefused(DUMP.replace("[1,2][30,40]", "1,2"), "node 1: \"bounds\"");
    assertRefused(STATE.replace("\"parent\": 0", "\"parent\": 1"), "doesn't come before it");
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    for (String text : List.of(DUMP.strip(), STATE.strip())) {
      byte[] whole = text.getBytes(UTF_8);
      for (int length = 1; length < whole.length; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThatThrownBy(() -> read(cut))
            .isInstanceOf(BadInputException.class)
            .hasMessageMatching(".*(cut off|not valid JSON|not a uiautomator).*");
      }
      assertRefused(text.substring(0, text.length() / 2), "cut off");
    }
  }

  @Test
  void neverLoadsADtd() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), "hidden");
    assertRefused(
        "<!DOCTYPE h [<!ENTITY x SYSTEM '"
            + secret.toUri()
            + "'>]><hierarchy><node text='&x;'/></hierarchy>",
        "DTD");
  }

  @Test
  void refusesPastTheLimits() {
    String deepest = "<node>".repeat(Screen.MAX_DEPTH) + "</node>".repeat(Screen.MAX_DEPTH);
    assertThat(ScreenFiles.parse("<hierarchy>" + deepest + "</hierarchy>", 1).nodes())
        .hasSize(Screen.MAX_DEPTH);
    assertRefused("<hierarchy><node>" + deepest + "</node></hierarchy>", "deeper than the limit");
    assertRefused(
        "<hierarchy>" + "<node/>".repeat(Screen.MAX_NODES + 1) + "</hierarchy>",
        "more nodes than the limit");
    assertRefused("{\"views\":" + "[".repeat(100_000), "deeper than the limit");
    assertRefused(DUMP + " ".repeat(TextFiles.MAX_MEGABYTES << 20), "larger than the limit");
  }

  @Test
  void aPasswordNeverEntersTheTree() {
    Screen screen =
        ScreenFiles.parse(
            "<hierarchy><node password='true' text='hunter2'/><node password='true' text='•••'/></hierarchy>",
            1);
    assertThat(screen.nodes()).extracting(Node::label).containsExactly("", "•••");
  }
}
