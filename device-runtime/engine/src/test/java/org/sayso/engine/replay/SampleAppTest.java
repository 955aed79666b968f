package org.sayso.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.read.Crawl;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.Point;

class SampleAppTest {
  private static RecordingDriver open(int version) {
    Crawl crawl = Crawl.read(Path.of("../../samples/postbox/recordings/v" + version), version);
    return new RecordingDriver(crawl, crawl.firstState());
  }

  private static void tap(Driver app, String... labels) {
    for (String label : labels) {
      Node node = Sketch.find(app.read(), label);
      Node control = node.is(Trait.CLICKABLE) ? node : node.parent();
      app.perform(new Action.Tap(control, new Point(0, 0)));
    }
  }

  private static String text(Driver app, String id) {
    return Sketch.find(app.read(), id).label();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void okKeepsAChoiceAndCancelDropsIt(int version) {
    Driver app = open(version);

    tap(app, "More options", "Settings", "Font size", "Large", "OK");
    assertThat(app.read().windows().get(0).label()).contains("Font size Large");
    tap(app, "Font size", "Small", "Cancel");
    assertThat(app.read().windows().get(0).label()).contains("Font size Large");
  }

  @Test
  void backSkipsTheMenuThatClosed() {
    Driver app = open(1);
    tap(app, "More options", "Settings", "Font size", "Small");

    app.perform(Action.Key.BACK);
    assertThat(text(app, "title")).isEqualTo("Settings");
    app.perform(Action.Key.BACK);
    assertThat(text(app, "title")).isEqualTo("Inbox");
  }

  @Test
  void upReturnsToTheContactThatOneCameFrom() {
    Driver app = open(2);

    tap(app, "Contacts", "Maria Lopez", "New message", "Navigate up", "Call");

    assertThat(text(app, "callee")).isEqualTo("Maria Lopez");
  }

  @Test
  void aTapWorksInEveryStateOfItsPage() {
    Driver app = open(1);

    tap(app, "More options", "Settings", "Dark theme", "Font size");

    assertThat(text(app, "alertTitle")).isEqualTo("Font size");
  }
}
