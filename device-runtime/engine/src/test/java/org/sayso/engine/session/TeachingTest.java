package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.teach.PhraseFile;

class TeachingTest extends PhoneTest {
  private void teach(String phrase, Node node) {
    phone.device.phrases().teach(phrase, phone.device.scene(phone.screen), node);
  }

  private static Sketch[] contacts(String... names) {
    return new Sketch[] {
      text("Contacts").id("title"),
      button("Search").id("search"),
      list(
          Stream.of(names)
              .map(name -> row(text(name).id("name"), icon("star"), icon("bin")))
              .toArray(Sketch[]::new))
    };
  }

  private String rowTapped() {
    return ((Action.Tap) phone.last()).node().row().title();
  }

  @Test
  void aPhraseFollowsItsRowWhenTheListIsReordered() {
    phone.shows(contacts("Mum", "Boss"));
    teach("write to mum", Sketch.find(phone.screen, "Mum").parent());
    teach("love mum", Sketch.find(phone.screen, "star"));
    phone.shows(contacts("Boss", "Ann", "Mum"));
    for (String said :
        List.of("write to mum", "right to mom", "tap love mum", "long press write to mum")) {
      phone.actions.clear();
      phone.say(said);
      assertThat(((Action.OnNode) phone.last()).node().row().title()).isEqualTo("Mum");
    }
  }

  @Test
  void aPhraseNeverPressesTheRowThatTookItsPlace() {
    teach("write to mum", Sketch.find(phone.shows(contacts("Mum", "Boss")).screen, "Mum").parent());
    assertThat(phone.shows(contacts("Boss", "Ann")).say("write to mum")).contains("can't find");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aPhraseFollowsALabelWhoseCountChanged() {
    teach(
        "my post",
        Sketch.find(
            phone.shows(text("Folders"), button("Inbox (3)"), button("Sent (4)")).screen,
            "Inbox (3)"));
    assertThat(phone.shows(text("Folders"), button("Inbox (4)"), button("Sent (3)")).say("my post"))
        .isEqualTo("Tap Inbox (4)");
  }

  @Test
  void aRiskyTargetThatMovedWithItsRowNeedsNoYes() {
    teach("drop mum", Sketch.find(phone.shows(contacts("Mum", "Boss")).screen, "bin"));
    assertThat(phone.say("drop mum")).isEqualTo("Tap bin");
    assertThat(phone.shows(contacts("Boss", "Mum")).say("drop mum")).isEqualTo("Tap bin");
    assertThat(rowTapped()).isEqualTo("Mum");
    assertThat(phone.device.phrases().list()).extracting(TaughtPhrase::uses).containsExactly(2L);
  }

  @Test
  void aMalformedPackageInAnImportIsNoAppToSync() {
    teach("look up", Sketch.find(phone.shows(contacts("Mum")).screen, "Search"));
    String file = phone.device.exportPhrases().write();

    assertThat(phone.device.importPhrases(PhraseFile.parse(file.replace(Sketch.APP, "my mail"))))
        .isOne();
    assertThat(phone.device.appsInUse()).containsExactly(Sketch.APP);
  }

  @Test
  void withoutASnapshotOnlyASureMatchCrossesVersions() {
    phone.shows(contacts("Mum"));
    teach("look up", Sketch.find(phone.screen, "Search"));
    phone.screen = screen(2, button("Search").id("search"), text("Contacts").id("title"));
    assertThat(phone.say("look up")).isEqualTo("Tap search");
    phone.screen = screen(2, text("Contacts").id("title"), button("Explore").id("search"));
    assertThat(phone.say("look up")).contains("can't find");
  }

  @Test
  void teachingAgainWinsThoughTheClockWasSetBackInBetween() {
    Sketch[] buttons = {button("Search").id("search"), button("Menu").id("menu")};
    phone.screen = screen(1, buttons);
    teach("let me see", Sketch.find(phone.screen, "Search"));
    phone.now = phone.now.minusSeconds(900_000);
    phone.screen = screen(2, buttons);
    teach("let me see", Sketch.find(phone.screen, "Menu"));

    phone.screen = screen(3, buttons);

    assertThat(phone.say("let me see")).isEqualTo("Tap menu");
  }
}
