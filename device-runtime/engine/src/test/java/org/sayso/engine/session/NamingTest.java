package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;

class NamingTest extends PhoneTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Wi-Fi                     | tap wifi
      WiFi                      | wi fi
      Café Crème                | CAFE CREME!
      Player 2                  | tap player two
      Player 2                  | player to
      125 ml                    | one hundred and twenty five ml
      2024                      | tap twenty twenty four
      1.5x                      | one point five x
      Black & White             | black and white
      Black & White             | black white
      +                         | tap plus
      ÷                         | divide
      Mail                      | tap male
      Colour                    | color
      Notifications             | tap notification
      Settings                  | um could you please tap on settings for me
      Thank you                 | please tap thank you
      İleri                     | ileri
      Işık                      | ışık
      网络设置                   | 网络 设置
      Set\u200Btings            | settings
      Open note                 | open note
      Open note                 | tap open note
      Press here                | press here
      Back                      | back
      """)
  void findsALabelAsARecogniserWritesIt(String label, String said) {
    assertThat(phone.shows(button("Other"), button(label).id("it"), button("Note")).say(said))
        .isEqualTo("Tap it");
  }

  @ParameterizedTest
  @CsvSource({"Use a random server port,random server", "ネットワーク設定,tap ネットワーク", "Order,tap orders"})
  void offersWhatIsNamedInPartOrNearly(String label, String said) {
    assertThat(phone.shows(button("Other"), button(label).id("it")).say(said))
        .isEqualTo("Confirm it");
    assertThat(phone.say("yes")).isEqualTo("Tap it");
  }

  @Test
  void aCardIsNamedByItsWordsWithoutThoseOfAButtonOnIt() {
    phone.shows(row(text("Tide"), icon("x").described("Fold"), text("tables")).id("card"));
    assertThat(phone.say("tide tables")).isEqualTo("Tap card");
  }

  @ParameterizedTest
  @CsvSource({
    "Unmute,tap mute",
    "Sign up,tap sign in",
    "Sign up,tap the sign in button",
    "Zoom out,tap the zoom in button",
    "15,tap 1.5",
    "1.5,tap 15",
    "Sale,tap save",
    "Room 101,tap room 102",
    "Don't save,tap save",
    "No thanks,thanks",
    "Disable fast refresh,tap fast refresh",
    "+10,tap -10",
    "Shift -3,tap shift 3",
    "5%,tap $5",
    "C++,tap c#",
    "First name,tap last name",
    "Dark theme,tap the red theme",
    "Stories,tap top stories",
    "Deactivate,tap activate",
    "Weather report,the weather was lovely",
    "Share,share and share alike",
    "Yes to all of them,yes"
  })
  void doesNotActOnANearMiss(String label, String said) {
    phone.shows(button(label)).say(said);
    assertThat(phone.actions).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "three dots,Tap btn_overflow",
    "tap the hamburger,Tap nav",
    "back arrow,Tap up",
    "heart,Confirm ivFavorite",
    "tap share,Confirm sharebtn",
    "new folder,Tap action_new_folder"
  })
  void findsAnIconByItsIdOrEverydayName(String said, String outcome) {
    phone.shows(
        icon("nav").described("Open navigation drawer").at(0, 0, 100, 100),
        icon("up").described("Navigate up").at(100, 0, 200, 100),
        icon("ivFavorite").at(200, 0, 300, 100),
        icon("sharebtn").at(300, 0, 400, 100),
        icon("action_new_folder").at(400, 0, 500, 100),
        icon("btn_overflow").at(900, 0, 1000, 100));
    assertThat(phone.say(said)).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({
    "the second checkbox,b",
    "tap the last checkbox,c",
    "the icon left of Share,west",
    "tap the icon to the right of share,corner",
    "top right,corner",
    "the switch next to Bluetooth,radio",
    "tap the cloud icon left of share,west",
    "tap the checkbox below Bluetooth,a"
  })
  void findsByKindPlaceAndOrder(String said, String id) {
    phone.shows(
        icon("x").at(0, 0, 100, 100),
        icon("west").at(500, 0, 600, 100),
        button("Share").at(600, 0, 800, 100),
        icon("corner").at(900, 0, 1000, 100),
        text("Wi-Fi").at(0, 300, 400, 400),
        toggle("", true).id("net").at(850, 300, 1000, 400),
        text("Bluetooth").at(0, 400, 400, 500),
        toggle("", true).id("radio").at(850, 400, 1000, 500),
        checkbox("a", 600),
        checkbox("b", 800),
        checkbox("c", 1000));
    assertThat(phone.say(said)).isEqualTo("Confirm " + id);
  }

  @Test
  void aLongDocumentCanBeSpokenToButIsNotStored() {
    Sketch[] lines = new Sketch[4_000];
    Arrays.setAll(lines, at -> button("Verse " + at));

    assertThat(phone.shows(lines).say("tap verse 3")).isEqualTo("Tap Verse 3");
    assertThat(phone.device.screens().appsInUse()).isEmpty();
  }

  private static Sketch checkbox(String id, int top) {
    return toggle("", false).ofClass("CheckBox").id(id).at(0, top, 100, top + 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tap sign in", "tap photo", "tap card number", "tap below"})
  void aMissingLabelIsNotTakenForADescription(String said) {
    phone.shows(icon("x").at(0, 1900, 100, 2000)).say(said);
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void anEverydayNameDoesNotReachAnIconDescribedAsSomethingElse() {
    phone.shows(icon("").described("More apps from us").at(900, 0, 1000, 100)).say("three dots");
    assertThat(phone.actions).isEmpty();
  }

  @Test
  void aLongChainOfRelationsIsNoDescription() {
    assertThat(phone.shows(button("Share")).say("tap " + "below ".repeat(38))).isEqualTo(NO_MATCH);
  }

  @Test
  void textActsThroughTheRowAroundIt() {
    assertThat(
            phone
                .shows(list(row(text("Mum"), text("Lunch?")).id("first"), row(text("Boss"))))
                .say("lunch"))
        .isEqualTo("Tap first");
  }

  @Test
  void anOldStyleListTapsItsRowAndNotItself() {
    phone.shows(
        list(group(text("Settings")).id("row"), group(text("About"))).with(Trait.CLICKABLE));
    assertThat(phone.say("settings")).isEqualTo("Tap row");
  }

  @Test
  void aRowIsTouchedBesideTheButtonInItsMiddle() {
    Bounds bin = new Bounds(400, 0, 600, 100);
    phone
        .shows(
            row(text("Mum").at(0, 0, 300, 100), icon("bin").at(400, 0, 600, 100))
                .at(0, 0, 1000, 100))
        .say("mum");
    assertThat(((Action.Tap) phone.last()).at().isIn(bin)).isFalse();
  }

  @Test
  void saysWhyALabelCannotBeUsed() {
    phone.shows(button("Send").with(Trait.DISABLED), button("Send later"), text("Inbox"));
    assertThat(phone.say("tap send")).contains("switched off by the app");
    assertThat(phone.say("send")).contains("switched off by the app");
    assertThat(phone.say("tap inbox")).contains("can't be tapped");
    assertThat(phone.actions).isEmpty();
  }
}
