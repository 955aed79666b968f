package org.sayso.engine.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.find;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Destination;
import org.sayso.engine.language.Language;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

class CrawlPolicyTest {
  private static CrawlDecision judge(Screen screen, String label, boolean amongChoices) {
    var scene = new Scene(screen, Language.builtIn());
    UiElement control = scene.targetFor(find(screen, label)).orElseThrow();
    return new CrawlPolicy(scene, node -> Destination.UNKNOWN).judge(control, amongChoices);
  }

  private static CrawlDecision judge(Screen screen, String label) {
    return judge(screen, label, false);
  }

  private static Screen settings(Sketch... rows) {
    return screen(list(rows).id("preferences"));
  }

  @ParameterizedTest
  @CsvSource({
    "Delete account, RISKY",
    "Clear history, RISKY",
    "Sign out, RISKY",
    "$4.99, RISKY",
    "Allow notifications, PERMISSION",
    "Share profile, LEAVES",
    "Mute notifications, CHANGES",
    "Add to favorites, CHANGES",
    "Add friend, CHANGES",
    "Save, CHANGES",
    "Dark theme, CHANGES",
    "Sort by date, CHANGES",
    "Open the garage, UNKNOWN",
    "Water the plants, UNKNOWN"
  })
  void leavesAButtonAloneUnlessItIsKnownToLeadOn(String label, SkipReason reason) {
    assertThat(judge(screen(text("Your account"), button("Help"), button(label)), label))
        .isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "Sync, PLACE",
    "Einstellungen, PLACE",
    "Appearance, CHOICES",
    "Dark, CHANGES",
    "Delete account, RISKY"
  })
  void opensADeclaredPanelWhateverItIsCalledUnlessThatIsAValueOrARisk(
      String label, String decision) {
    Screen screen = screen(text("Your account"), button("Help"), button(label));
    var scene = new Scene(screen, Language.builtIn());
    UiElement tab = scene.targetFor(find(screen, label)).orElseThrow();

    assertThat(new CrawlPolicy(scene, node -> Destination.PANEL).judge(tab, false))
        .hasToString(decision);
  }

  @Test
  void opensASettingButWorksNoSwitch() {
    Screen screen =
        settings(
            row(text("Notifications"), toggle("", true)),
            row(text("Snooze time"), text("10 minutes")),
            row(text("Date format"), text("Automatically")),
            row(text("Format the card")),
            row(text("Back up"), text("Never")));

    assertThat(judge(screen, "Notifications")).isEqualTo(SkipReason.SWITCH);
    assertThat(judge(screen, "Snooze time")).isEqualTo(CrawlDecision.Press.CHOICES);
    assertThat(judge(screen, "Date format")).isEqualTo(CrawlDecision.Press.CHOICES);
    assertThat(judge(screen, "Format the card")).isEqualTo(SkipReason.RISKY);
    assertThat(judge(screen, "Back up")).isEqualTo(SkipReason.CHANGES);
  }

  @Test
  void aPlainRowAmongChoicesIsAnOption() {
    Screen screen = settings(row(text("Date")), row(text("Size")));

    assertThat(judge(screen, "Date", false)).isEqualTo(CrawlDecision.Press.CHOICES);
    assertThat(judge(screen, "Date", true)).isEqualTo(SkipReason.OPTION);
  }

  @Test
  void opensAContactButTicksNoTask() {
    assertThat(judge(screen(list(row(text("Mum"))).id("contacts")), "Mum"))
        .isEqualTo(CrawlDecision.Press.ROW);
    assertThat(judge(screen(list(row(text("Help"), text("Today"))).id("tasks")), "Help"))
        .isEqualTo(SkipReason.OPTION);
  }

  @Test
  void thePageBesideADrawerIsNotInIt() {
    Sketch page = group(row(text("Lights"))).at(0, 0, 1000, 1000);
    Sketch drawer = group(row(text("Scenes")), text("Settings")).at(0, 1000, 700, 1900);
    Screen screen =
        screen(
            group(page, drawer).ofClass("DrawerLayout").id("drawer_layout").at(0, 0, 1000, 1900));

    assertThat(judge(screen, "Lights")).isEqualTo(SkipReason.UNKNOWN);
    assertThat(judge(screen, "Scenes")).isEqualTo(CrawlDecision.Press.PLACE);
  }

  @Test
  void inALanguageItCannotReadItTrustsOnlyIds() {
    Screen screen =
        screen(
            button("Ezarpenak").id("action_settings"),
            list(row(text("Suntsitu guztia")), row(text("Kendu account"))).id("preferences"));

    assertThat(judge(screen, "Ezarpenak")).isEqualTo(CrawlDecision.Press.PLACE);
    assertThat(judge(screen, "Suntsitu guztia")).isEqualTo(SkipReason.LANGUAGE);
    assertThat(judge(screen, "Kendu account")).isEqualTo(SkipReason.LANGUAGE);
  }
}
