package org.sayso.core.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.screen;

import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.read.ScreenFiles;

class ElementHashTest {
  private static Screen dump(long version, String child) {
    return ScreenFiles.parse(
        "<hierarchy><node index='7' package='org.example.mail' class='android.widget.FrameLayout'>"
            + child
            + "</node></hierarchy>",
        version);
  }

  private static String lastHash(Screen screen) {
    return screen.hash(screen.nodes().get(screen.nodes().size() - 1));
  }

  private static String sha(String joined) {
    return Bytes.sha256(joined.getBytes(UTF_8)).substring(0, 12);
  }

  @Test
  void matchesThePublishedExamples() {
    assertThat(
            lastHash(
                dump(
                    42,
                    "<node index='2' class='android.widget.Button' resource-id='org.example.mail:id/send' text='Send' content-desc='' clickable='true'/>")))
        .isEqualTo("15636850863b");
    assertThat(
            lastHash(
                dump(
                    43,
                    "<node index='0' class='android.widget.ImageButton' resource-id='' text='' content-desc='Menü öffnen' clickable='true'/>")))
        .isEqualTo("fddbe60c7235");
  }

  @Test
  void aMissingClassIsLeftOutButIsUnknownInThePath() {
    assertThat(lastHash(dump(1, "<node enabled='false'/>")))
        .isEqualTo(
            sha("org.example.mail|1|/android.widget.FrameLayout[0]/Unknown[0]|false|false|false"));
  }

  @Test
  void cutsTextButNotDescriptionAtAHundredUnits() {
    String long101 = "x".repeat(101);
    assertThat(
            lastHash(
                dump(
                    1,
                    "<node class='a.MyEditText' text='"
                        + long101
                        + "' content-desc='"
                        + long101
                        + "'/>")))
        .isEqualTo(
            sha(
                "org.example.mail|1|a.MyEditText|/android.widget.FrameLayout[0]/a.MyEditText[0]|"
                    + "x".repeat(100)
                    + "|"
                    + long101
                    + "|false|true|true"));
  }

  @Test
  void eachWindowIsHashedWithItsOwnPackage() {
    Screen screen =
        ScreenFiles.parse(
            "<hierarchy><node package='com.android.systemui' class='A'/><node index='1' package='b.b' class='B'/></hierarchy>",
            3);
    assertThat(screen.packageName()).isEqualTo("b.b");
    assertThat(screen.hash(screen.nodes().get(0)))
        .isEqualTo(sha("com.android.systemui|3|A|/A[0]|false|false|true"));
    assertThat(lastHash(screen)).isEqualTo(sha("b.b|3|B|/B[0]|false|false|true"));
  }

  @Test
  void priorStabilityAddsUpExactly() {
    Screen screen =
        screen(
            button("Send").id("send").described("Send it"),
            group(group(group(group(button("Deep").id("deep"))))));
    assertThat(PriorStability.of(Sketch.find(screen, "send"))).isEqualTo(1.0);
    assertThat(PriorStability.of(Sketch.find(screen, "deep"))).isEqualTo(0.7);
    assertThat(PriorStability.of(Sketch.find(screen, "deep").parent())).isEqualTo(0.1);
  }
}
