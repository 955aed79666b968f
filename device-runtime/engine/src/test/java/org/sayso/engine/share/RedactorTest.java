package org.sayso.engine.share;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;

class RedactorTest {
  /** The texts that would be revealed if the fleet wanted every one of them. */
  private static List<String> shareable(Screen screen) {
    Set<String> all =
        Scrapes.encode(screen).getNodesList().stream()
            .flatMap(node -> Sightings.texts(node).stream())
            .map(text -> Digests.of(Sketch.APP, text))
            .collect(toSet());
    return Redactor.redact(screen, "en", fragment -> false, all).getWordsList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Your code is 482 913",
        "٤٨٢٩١٣",
        "４８２９",
        "X7KQ2P",
        "WDJB-MJHT",
        "Code: plum",
        "€5",
        "5 €",
        "12.5",
        "USD 40",
        "40 kr",
        "+44 20 7946 0958",
        "ann@example.org",
        "@ann",
        "https://example.org/a",
        "wa.me/bob",
        "example.org",
        "QEZOTA is your code",
        "plum is your login code",
        "Dein Bestätigungscode QEZOTA",
        "ZKRTW",
        "B2X8",
        "abcd-efgh-ijkl",
        "Rp 20",
        "7 chf",
        "30 TL",
        "9 грн",
        "Fr. 8",
        "Balance 45"
      })
  void whatLooksLikeASecretIsWithheld(String secret) {
    assertThat(
            shareable(
                screen(text(secret), icon("a").described(secret), field(secret, ""), button("OK"))))
        .containsExactly("OK");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5 minutes",
        "Use 24-hour format",
        "Wi-Fi",
        "MP3",
        "Change password",
        "Scan QR code",
        "SCAN CODE",
        "Change PIN",
        "Auto-lock",
        "Day-to-day",
        "Loading...",
        "2 tracks"
      })
  void ordinaryLabelsAreNot(String label) {
    assertThat(shareable(screen(button(label)))).containsExactly(label);
  }

  @ParameterizedTest
  @CsvSource({
    "divorce lawyer, No results for “Divorce Lawyer”",
    "divorce lawyer, divorc…",
    "ok see you at ten, Draft: ok see…",
    "al, Search for al",
    "std clinic, STD",
    "Bo Chan, Hello Bo",
    "bankruptcy, Bankr…",
    "bankruptcy, Ba...",
    "bankruptcy, Results for bank",
    "preg, Pregnancy",
    "biopsy, #mybiopsyresult",
    "離婚の弁護士, 「離婚の弁護士」を検索"
  })
  void typedTextIsWithheldWhereItIsEchoed(String typed, String echo) {
    assertThat(
            shareable(
                screen(
                    field("Find", typed),
                    text(echo),
                    icon("go").described(echo),
                    button("Dark theme"))))
        .containsExactly("Dark theme", "Find");
  }

  @Test
  void settingsRowsMayBeSharedButOtherRowsMayNot() {
    assertThat(
            shareable(screen(list(row(text("Dark theme"), toggle("", true)), row(text("About"))))))
        .containsExactly("About", "Dark theme");
    assertThat(shareable(screen(text("Settings"), list(row(text("Sound")), row(text("About"))))))
        .contains("Sound");
    assertThat(shareable(screen(text("People"), list(row(text("Ann")), row(text("Bob"))))))
        .containsExactly("People");
    assertThat(
            shareable(
                screen(
                    text("Settings"), list(row(text("Ann").id("contact_name"), toggle("", true))))))
        .containsExactly("Settings");
    assertThat(
            shareable(
                screen(
                    list(row(text("Ann"), toggle("", true)), row(text("Bob"), toggle("", true))))))
        .isEmpty();
    assertThat(shareable(screen(list(row(text("Print").id("title")))))).containsExactly("Print");
    assertThat(shareable(screen(group(text("Hello").id("line"), text("Bye").id("line")))))
        .isEmpty();
  }

  @Test
  void commonWordsOfTypedTextHideNoLabels() {
    assertThat(shareable(screen(field("", "go to the clinic"), button("Move to top"))))
        .containsExactly("Move to top");
  }

  @ParameterizedTest
  @ValueSource(strings = {"7 0 2 6", "K Q 4 Z", "€ 12 ,50", "QEZ OTA", "B2 X8", "abcd efgh ijkl"})
  void aSecretSpreadOverSeveralViewsIsWithheld(String parts) {
    Sketch[] views = Stream.of(parts.split(" ")).map(Sketch::text).toArray(Sketch[]::new);
    assertThat(shareable(screen(text("Welcome"), group(views), button("NEXT"), button("SKIP"))))
        .containsExactly("NEXT", "SKIP", "Welcome");
  }

  @Test
  void theWordAfterALabelThatNamesACodeIsWithheld() {
    assertThat(shareable(screen(text("Your code"), text("plum"), button("Copy"))))
        .containsExactly("Copy", "Your code");
  }

  private static Screen page(String scroller, Sketch... content) {
    return screen(group(group(group(content))).ofClass(scroller));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ScrollView", "WebView"})
  void wrappedRowsAreWithheldUnlessTheyAreSettings(String scroller) {
    Sketch ann = row(text("Ann"), text("Running late"));
    assertThat(shareable(page(scroller, ann, row(text("Bob"))))).isEmpty();
    assertThat(shareable(page(scroller, ann))).isEmpty();
    assertThat(shareable(page(scroller, row(text("Settings")), ann))).isEmpty();

    Sketch sound = row(text("Sound"), text("Loud"));
    assertThat(shareable(page(scroller, text("Settings"), sound)))
        .containsExactly("Loud", "Settings", "Sound");
    assertThat(shareable(page(scroller, row(text("Dark theme"), toggle("", true)), sound)))
        .containsExactly("Dark theme", "Loud", "Sound");
  }

  @Test
  void rowsAreWithheldWhenTooFewToScroll() {
    assertThat(
            shareable(screen(group(row(text("Ann"), text("Hi")), row(text("Bob"), text("Bye"))))))
        .isEmpty();
  }

  @Test
  void formsAndTabsAreNotRows() {
    assertThat(
            shareable(page("ScrollView", text("Repeat").id("repeat"), button("Save").id("save"))))
        .containsExactly("Repeat", "Save");
    Sketch tabs = group(row(text("Alarm")).with(Trait.SELECTED), row(text("Timer")));
    assertThat(shareable(screen(group(tabs).ofClass("HorizontalScrollView"))))
        .containsExactly("Alarm", "Timer");
  }

  @Test
  void whatCanBeTappedInAConversationIsNotAlwaysTheApps() {
    Screen chat =
        screen(
            row(icon("back").described("Navigate up")).described("Dee, typing"),
            icon("video").described("Ring Eve Park"),
            list(row(text("Hello"))),
            button("Yes it came back positive"),
            field("", ""),
            icon("clip").described("Attach a file"));
    assertThat(shareable(chat)).containsExactly("Attach a file", "Navigate up");
  }

  @Test
  void aPersonalIdCoversButtonsAndWhatIsInside() {
    Screen card =
        screen(
            button("Dee").id("recipient_chip"),
            icon("contact_photo").described("Eve"),
            icon("round").described("Profile picture of Flo"),
            group(group(text("Running late").id("body")), button("Reply")).id("message"),
            text("").described("Gus Hill").id("sender"),
            button("Call Gus"),
            button("Block Dee"),
            icon("add_contact").described("Add contact"));
    assertThat(shareable(card)).containsExactly("Add contact", "Reply");
  }

  @Test
  void aConversationKeepsOnlyItsButtons() {
    Screen chat =
        screen(
            text("Book club"),
            icon("call").described("Call Book club"),
            group(group(text("Hello"))).ofClass("ScrollView"),
            field("Write to us", ""),
            button("Send"));
    assertThat(shareable(chat)).containsExactly("Send");
  }

  @Test
  void aScreenThatAsksForAPasswordKeepsOnlyItsButtons() {
    Screen login =
        screen(
            field("plum", "plum pie").described("plum pie").with(Trait.PASSWORD),
            text("plum pie"),
            button("Sign in"));
    assertThat(shareable(login)).containsExactly("Sign in");
  }

  @Test
  void choicesAndExactWidthsStayBehind() {
    Sighting on =
        Redactor.redact(
            screen(toggle("Sound", true).at(1, 1, 101, 50)), "en", fragment -> false, Set.of());
    Sighting off =
        Redactor.redact(
            screen(toggle("Sound", false).at(2, 2, 110, 50)), "en", fragment -> false, Set.of());
    assertThat(on).isEqualTo(off);
    assertThat(on.getWordsList()).isEmpty();
  }
}
