package org.sayso.android.service;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.language.Language;
import org.sayso.engine.scene.Scene;

class ButtonPresserTest {
  private static final String DIALLER = "com.android.phone";

  private static void addWindow(Screen.Builder screen, String app, Bounds area, String button) {
    int root =
        screen.addWindow(app, new View("android.widget.FrameLayout", "", "", "", "", area, 0, 0));
    screen.addChild(
        root,
        new View("android.widget.Button", "", button, "", "", area, 0, Trait.CLICKABLE.bit()));
  }

  private static Scene diallerUnder(String notification) {
    var screen = new Screen.Builder(0);
    addWindow(screen, DIALLER, new Bounds(0, 200, 900, 1800), "1");
    addWindow(screen, "com.android.systemui", new Bounds(0, 0, 900, 200), notification);
    return new Scene(screen.build(), Language.builtIn());
  }

  @Test
  void aNotificationThatStartsWithADigitIsNoKeyAndHidesNone() {
    assertThat(ButtonPresser.digitKey(diallerUnder("1 new message"), '1', DIALLER::equals))
        .hasValueSatisfying(key -> assertThat(key.node().label()).isEqualTo("1"));
    assertThat(ButtonPresser.digitKey(diallerUnder("9 new messages"), '9', DIALLER::equals))
        .isEmpty();
  }
}
