package org.sayso.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.WordVectors;

class ElementMatcherTest {
  private static final ElementMatcher MATCHER =
      new ElementMatcher(RiskyWords.builtIn(), WordVectors.NONE);

  private static Node successor(Screen old, String labelOrId, Screen now) {
    return MATCHER.match(old, now).get(Sketch.find(old, labelOrId).position()).successor();
  }

  @Test
  void followsAButtonThatMovedAndWasRenamedByItsId() {
    Screen now =
        screen(group(button("New message").id("compose")), button("Archive").id("archive"));
    assertThat(successor(screen(text("Mum"), button("Compose").id("compose")), "Compose", now))
        .isSameAs(Sketch.find(now, "New message"));
  }

  @Test
  void followsWordsWhenIdsAreObfuscated() {
    Screen now = screen(button("Share").id("a"), button("Print").id("b"));
    assertThat(successor(screen(button("Print").id("a"), button("Share").id("b")), "Print", now))
        .isSameAs(Sketch.find(now, "Print"));
  }

  @Test
  void anIconStaysWithItsRowWhenRowsAreReordered() {
    Screen old = screen(list(row(text("Mum"), icon("star")), row(text("Boss"), icon("star"))));
    Screen now = screen(list(row(text("Boss"), icon("star")), row(text("Mum"), icon("star"))));
    assertThat(successor(old, "star", now).row().title()).isEqualTo("Mum");
  }

  @Test
  void aRemovedElementDoesNotBecomeWhatTookItsPlace() {
    assertThat(
            successor(
                screen(button("Print").id("print")), "Print", screen(button("Share").id("share"))))
        .isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "Inbox (3),Inbox (4)",
    "3 unread,12 unread",
    "Light theme,Light",
    "OK,Save",
    "Preferences,Settings",
    "Notification,Notifications",
    "消息通知设置,通知设置"
  })
  void followsARenameWithoutIds(String before, String after) {
    Screen now = screen(button("Brand new"), button("Share"), button(after));
    assertThat(successor(screen(button(before), button("Share")), before, now))
        .isSameAs(Sketch.find(now, after));
  }

  @ParameterizedTest
  @CsvSource({
    "Sign in,Sign out",
    "Show details,Hide details",
    "Print,Export",
    "Archive chat,Delete chat",
    "Yes,No",
    "Card 4417,Card 9023"
  })
  void doesNotFollowAChangeOfMeaning(String before, String after) {
    assertThat(
            successor(
                screen(button("Share"), button(before)),
                before,
                screen(button("Share"), button(after))))
        .isNull();
  }

  @Test
  void oneOfSeveralNumberedItemsIsNotAnother() {
    assertThat(
            successor(
                screen(button("Room 101"), button("Room 102")),
                "Room 101",
                screen(button("Room 103"), button("Room 102"))))
        .isNull();
  }

  @Test
  void aFieldGoesByItsCaptionAfterARewriteWithoutIds() {
    Screen old =
        screen(
            text("Name").at(0, 0, 200, 100),
            field("", "").id("name").at(200, 0, 1000, 100),
            text("City").at(0, 100, 200, 200),
            field("", "").id("city").at(200, 100, 1000, 200));
    Screen now =
        screen(
            group(
                text("City").at(0, 0, 200, 100),
                field("", "").at(200, 0, 1000, 100),
                text("Name").at(0, 100, 200, 200),
                field("", "").at(200, 100, 1000, 200)));
    assertThat(successor(old, "name", now).bounds().top()).isEqualTo(100);
  }

  @Test
  void aRowsValueMayChange() {
    Screen now = screen(list(row(text("Theme"), text("Light")), row(text("Size"), text("Small"))));
    assertThat(
            successor(
                screen(list(row(text("Size"), text("Large")), row(text("Theme"), text("Dark")))),
                "Dark",
                now))
        .isSameAs(Sketch.find(now, "Light"));
  }

  @Test
  void anIconBecomesTheMenuItemThatItsIdSpells() {
    Screen old =
        screen(
            text("Account"),
            icon("settings_sync").at(0, 800, 100, 900),
            icon("settings_help").at(0, 900, 100, 1000));
    Screen now = screen(text("Account"), button("Settings"), button("Help"));

    assertThat(successor(old, "settings_help", now)).isSameAs(Sketch.find(now, "Help"));
  }

  @Test
  void theTextsOfARowLeadToTheOneNodeThatARewriteLeaves() {
    Screen merged = screen(row(text("Backups"), text("Daily")));
    Screen now = screen(icon("").ofClass("View").described("Backups\nWeekly"));

    assertThat(successor(merged, "Backups", now)).isSameAs(now.nodes().get(1));
    assertThat(successor(merged, "Daily", now)).isSameAs(now.nodes().get(1));
  }

  @Test
  void bareIconsFollowTheirNeighboursWhenIdsGoAndAllOfThemShift() {
    Screen old = screen(text("Size"), icon("grow"), text("Angle"), icon("turn"), button("Help"));
    Screen now =
        screen(button("Tips"), text("Angle"), icon(""), text("Size"), icon(""), button("Help"));

    assertThat(successor(old, "turn", now)).isSameAs(now.nodes().get(3));
    assertThat(successor(old, "grow", now)).isSameAs(now.nodes().get(5));
  }

  @Test
  void aRemovedIconDoesNotBecomeTheOneThatClosedTheGap() {
    Screen old = screen(text("Draw"), icon("pen"), icon("brush"), button("Help"));

    assertThat(successor(old, "pen", screen(text("Draw"), icon("brush"), button("Help")))).isNull();
  }

  @Test
  void aButtonOutsideAListStillBelongsToItsLine() {
    Function<String, Sketch> line = name -> group(text(name), button("Message"));
    Screen old = screen(text("Team"), line.apply("Ines"), line.apply("Kofi"));
    Screen now = screen(text("Team"), line.apply("Yusuf"), line.apply("Kofi"));

    assertThat(successor(old, "Message", now)).isNull();
  }

  @ParameterizedTest
  @CsvSource({"Lock door,Unlock door", "Zoom in,Zoom out", "Allow,Don't allow", "Start,Stop"})
  void anOppositeIsNoRenameEvenUnderTheSameId(String before, String after) {
    Screen old = screen(text("Hall"), button(before).id("action"));

    assertThat(successor(old, before, screen(text("Hall"), button(after).id("action")))).isNull();
  }

  @Test
  void otherWordsUnderTheSameIdAreNeverCertain() {
    Screen old = screen(text("Hall"), button("Visit Ines").id("visit"));
    Screen now = screen(text("Hall"), button("Visit Kofi").id("visit"));

    assertThat(MATCHER.match(old, now).get(2).confidence()).isBetween(0.7, 0.8);
  }

  @Test
  void noTwoNodesShareASuccessorAndNoneLeavesItsRow() {
    for (int seed = 0; seed < 20; seed++) {
      var random = new Random(seed);
      Supplier<Screen> contacts =
          () -> {
            List<String> names = new ArrayList<>(List.of("Ann", "Bob", "Cy", "Dee", "Eve", "Flo"));
            Collections.shuffle(names, random);
            return screen(
                list(
                    names.stream()
                        .limit(4)
                        .map(name -> row(text(name).id("name"), icon("bin"), button("Call")))
                        .toArray(Sketch[]::new)));
          };
      List<Match> found =
          MATCHER.match(contacts.get(), contacts.get()).stream()
              .filter(match -> match.successor() != null && match.old().row() != null)
              .toList();
      assertThat(found)
          .extracting(Match::successor)
          .hasSizeGreaterThanOrEqualTo(8)
          .doesNotHaveDuplicates();
      assertThat(found)
          .allMatch(match -> match.old().row().title().equals(match.successor().row().title()));
    }
  }

  @Test
  void saveNeverBecomesDeleteEvenUnderTheSameId() {
    assertThat(
            successor(
                screen(button("Save").id("primary")),
                "Save",
                screen(button("Delete").id("primary"))))
        .isNull();
  }
}
