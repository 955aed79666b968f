package org.sayso.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.read.Crawl;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;

class RecordingDriverTest {
  @Test
  void followsTheStepsThatTheCrawlTookAndNoOthers() {
    Screen main = screen(row(text("Settings")), button("About"));
    Screen settings = screen(text("Theme"));
    Node label = Sketch.find(main, "Settings");
    var driver =
        new RecordingDriver(
            new Crawl(
                Map.of("main", main, "settings", settings),
                List.of(
                    new Crawl.Step("main", Crawl.Input.TAP, label.position(), "settings"),
                    new Crawl.Step("settings", Crawl.Input.BACK, -1, "main")),
                ""),
            "main");

    driver.perform(new Action.Tap(Sketch.find(main, "About"), new Point(0, 0)));
    assertThat(driver.read()).isSameAs(main);
    driver.perform(new Action.Tap(label.parent(), new Point(0, 0)));
    assertThat(driver.read()).isSameAs(settings);
    driver.perform(Action.Key.BACK);
    assertThat(driver.read()).isSameAs(main);
  }
}
