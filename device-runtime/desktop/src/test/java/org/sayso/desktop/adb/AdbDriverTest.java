package org.sayso.desktop.adb;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.ServiceException;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.UnsupportedActionException;

class AdbDriverTest {
  @TempDir Path folder;
  private StandInPhone phone;
  private AdbDriver driver;

  @BeforeEach
  void connect() throws IOException {
    phone = new StandInPhone(folder);
    driver = phone.connect("");
  }

  private Node focusedField(String text) throws IOException {
    phone.write(
        "screen",
        "<hierarchy><node package='org.mail' class='android.widget.EditText' focused='true'"
            + " bounds='[0,0][100,200]' text='"
            + text
            + "'/></hierarchy>");
    return driver.read().nodes().get(0);
  }

  private static Action setText(Node field, String text) {
    return new Action.SetText(field, text, text.length(), text.length());
  }

  @Test
  void pullsTheAppsApksAndAndroidsOwnForTheirText() throws IOException {
    Path built = Path.of("../engine/src/test/resources/shipped");
    phone.install(built.resolve("mail.apk"), "base.apk");
    phone.install(built.resolve("mail-de.apk"), "split.apk");
    assertThatThrownBy(() -> driver.appCopies().textOf("org.mail", 42))
        .hasMessage("phone A1 failed to hand over /system/framework/framework-res.apk");
    phone.install(built.resolve("mail.apk"), "framework-res.apk");

    assertThat(List.of("Send", "Abschließen", "Ann"))
        .filteredOn(driver.appCopies().textOf("org.mail", 42)::hasText)
        .containsExactly("Send", "Abschließen");
  }

  @Test
  void readsTheScreenWithItsAppsVersionAndLeavesNoFileBehind() throws IOException {
    assertThat(focusedField("Héllo").label()).isEqualTo("Héllo");
    assertThat(driver.read().versionCode()).isEqualTo(42);
    assertThat(folder).isDirectoryNotContaining("glob:**.xml");
  }

  @Test
  void saysWhenTheScreenCannotBeDumped() {
    assertThatThrownBy(driver::read)
        .isInstanceOf(ServiceException.class)
        .hasMessageContaining("idle state");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it's \"so\"",
        "$HOME $(touch ran) `touch ran`",
        "a; touch ran && b | c > d",
        "100%s %%ss%",
        " -n \\n * ~ # "
      })
  void typedTextArrivesAsText(String text) throws IOException {
    driver.perform(setText(focusedField(""), text));
    assertThat(phone.log()).allMatch(line -> line.startsWith("input|text|"));
    String typed =
        phone.log().stream()
            .map(line -> line.substring("input|text|".length()).replace("%s", " "))
            .collect(joining());
    assertThat(typed).isEqualTo(text);
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"café", "one\ntouch ran", "a\tb", "😀"})
  void refusesWhatItCannotTypeBeforeChangingAnything(String text) throws IOException {
    Node field = focusedField("old");
    assertThatThrownBy(() -> driver.perform(setText(field, text)))
        .isInstanceOf(UnsupportedActionException.class);
    assertThat(phone.log()).isEmpty();
  }

  @Test
  void retypesOnlyTheEndThatDiffers() throws IOException {
    driver.perform(new Action.SetText(focusedField("Café at 10"), "Café at six", 10, 10));
    assertThat(phone.log())
        .containsExactly(
            "input|keycombination|KEYCODE_CTRL_LEFT|KEYCODE_MOVE_END",
            "input|keyevent|KEYCODE_MOVE_END",
            "input|keyevent|KEYCODE_DEL|KEYCODE_DEL",
            "input|text|six",
            "input|keyevent|KEYCODE_DPAD_LEFT");
  }

  @Test
  void changesAWordAndLeavesLaterLinesAndEmojiAlone() throws IOException {
    driver.perform(new Action.SetText(focusedField("Hi Al&#10;👍🏽"), "Hi Jo\n👍🏽", 5, 5));
    assertThat(phone.log())
        .endsWith(
            "input|keyevent|KEYCODE_DPAD_LEFT|KEYCODE_DPAD_LEFT",
            "input|keyevent|KEYCODE_DEL|KEYCODE_DEL",
            "input|text|Jo");
  }

  @Test
  void aFailedTapIsNotRetriedAndAFailedPasswordIsNotShown() throws IOException {
    Node field = focusedField("");
    phone.write("broken", "");
    assertThatThrownBy(() -> driver.perform(new Action.Tap(field, new Point(5, 6))))
        .isInstanceOf(ServiceException.class);
    assertThat(phone.log()).containsExactly("input|tap|5|6");
    assertThatThrownBy(() -> driver.perform(new Action.Append(field, "hunter2")))
        .hasMessage("phone A1 failed to take the input (exit 255)")
        .hasNoCause();
  }

  @Test
  void scrollsPressesKeysAndOpensAppsByName() throws IOException {
    driver.perform(new Action.Scroll(focusedField(""), Direction.DOWN));
    driver.perform(Action.Key.NOTIFICATIONS);
    assertThat(driver.apps()).extracting(App::name).containsExactly("play store", "maps");
    driver.perform(new Action.OpenApp(driver.apps().get(1)));
    assertThat(phone.log())
        .startsWith("input|swipe|50|160|50|40|800", "cmd|statusbar|expand-notifications");
    assertThat(phone.log().get(2)).endsWith("|-n|com.google.android.apps.maps/.Main$Alias");
    driver.relaunch("com.google.android.apps.maps");
    assertThat(phone.log().get(3)).startsWith("am|start|--activity-clear-task|").endsWith("Alias");
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', no phone is connected",
    "A1:device B2:device, '', 'name one with --adb SERIAL: A1, B2'",
    "A1:unauthorized, '', allow USB debugging",
    "A1:device B2:offline, B2, B2 is offline",
    "A1:device, C3, C3 is not connected"
  })
  void saysWhyNoPhoneCanBeUsed(String devices, String serial, String message) throws IOException {
    phone.write("devices", devices.replace(':', '\t').replace(" ", "\r\n"));
    assertThatThrownBy(() -> phone.connect(serial)).hasMessageContaining(message);
  }

  @Test
  void saysWhenAdbIsMissingOrThePhoneIsUnplugged() throws IOException {
    assertThatThrownBy(() -> new AdbDriver("", Map.of()))
        .hasMessageContaining("adb is not on the PATH");
    phone.write("devices", "");
    assertThatThrownBy(() -> driver.perform(Action.Key.BACK))
        .hasMessage("phone A1 is not connected");
  }
}
