package org.sayso.engine.share;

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

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.engine.shipped.Apk;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.ScrapedNode;

class RedactorTest {
  /** The words that would leave if the app shipped every text on the screen. */
  private static List<String> shareable(Screen screen) {
    return Redactor.redact(screen, Shipping.allOn(screen)).getWordsList();
  }

  private static List<ScrapedNode> outline(Screen screen, ShippedText shipped) {
    return Redactor.redact(screen, shipped).getOutline().getNodesList();
  }

  @Test
  void onlyAWholeShippedTextLeavesAsWrittenOrInCapitals() {
    Screen screen =
        screen(
            text("Book club"), button("SEND"), button("sEnD"), button("Call Ann"), button("Call"));

    assertThat(
            Redactor.redact(screen, ShippedText.of(List.of("Book", "Send", "Call", "Call %s")))
                .getWordsList())
        .containsExactly("Call", "SEND");
    assertThat(outline(screen, ShippedText.NONE))
        .extracting(ScrapedNode::getText)
        .containsOnly("", Digests.WITHHELD);
  }

  @Test
  void anIdOrAClassLeavesOnlyIfTheApkHasIt() {
    ShippedText apk = Apk.textOf(Path.of("src/test/resources/shipped/mail.apk"));
    Screen screen =
        screen(
            icon("send").ofQualifiedClass("net.widgets.FancyLayout"),
            icon("ann_smith").ofQualifiedClass("ann.Smith"),
            icon("").tagged("android:id/home"));

    assertThat(outline(screen, apk).subList(1, 4))
        .extracting(node -> node.getResourceId() + " " + node.getClassName())
        .containsExactly(
            Sketch.APP + ":id/send net.widgets.FancyLayout",
            "withheld withheld",
            "android:id/home android.widget.ImageButton");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Mot de passe", "Пароль", "パスワード", "รหัสผ่าน"})
  void aValueStaysBehindWhateverItsCaptionSays(String caption) {
    assertThat(shareable(screen(text("Vault"), text(caption), text("Orange"), button("Copy"))))
        .containsExactly("Copy", "Vault");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yes", "はい", "好", "ใช่", "네", "See you there tomorrow then"})
  void aSuggestedReplyStaysBehindAndTheButtonBesideTheFieldLeaves(String reply) {
    Sketch[] below = {
      button(reply).at(0, 1700, 400, 1800),
      button("").described(reply).at(400, 1700, 800, 1800),
      field("", "").at(0, 1850, 800, 1950),
      button("送信").at(800, 1850, 1000, 1950)
    };

    assertThat(shareable(screen(text("Mother"), list(row(text(reply))), group(below))))
        .containsExactly("送信");
    assertThat(shareable(screen(text("Mother"), text(reply), group(below))))
        .as("with too few messages to scroll")
        .containsExactly("送信");
  }

  @Test
  void anAnswerToAQuestionStaysBehindUnlessItIsAFixedButton() {
    assertThat(
            shareable(
                screen(
                    text("Inbox"),
                    text("Kommst du?"),
                    button("Nein"),
                    button("Archive").id("archive"))))
        .containsExactly("Archive", "Inbox");
  }

  @Test
  void aRunOfCodesStaysBehind() {
    assertThat(shareable(screen(button("BRKT-ZZQW"), button("MMHX-PLRT"), button("Print"))))
        .containsExactly("Print");
  }

  @Test
  void withoutACopyThePreviewListsNoTitle() {
    assertThat(
            Preview.of(screen(text("Ilse Brandt"), button("Call")), Map.of(), ShippedText.NONE)
                .heldBack())
        .extracting(Preview.HeldBack::digest)
        .containsExactly(Digests.of(Sketch.APP, "Call"));
  }

  @Test
  void aPasswordThatIsTappedToCopyStaysBehind() {
    assertThat(shareable(screen(text("Tresor"), text("Passwort"), row(text("Orange")))))
        .containsExactly("Tresor");
  }

  @Test
  void whatASearchFindsStaysBehindEvenInSettings() {
    Sketch found = list(row(text("Hearing aids"), toggle("", true)), row(text("Hearing test")));

    assertThat(shareable(screen(field("Find", "hear"), found, button("Hear"), button("Clear"))))
        .containsExactly("Clear", "Find");
  }

  @Test
  void aControlGivesItsNameButNotItsValue() {
    Screen screen =
        screen(
            text("Settings"),
            list(
                row(text("Condition"), text("Diabetes")),
                row(text("Reminders"), toggle("ON", true).at(800, 200, 950, 300))),
            group(text("Pregnant")).ofClass("Spinner").with(Trait.CLICKABLE));

    assertThat(shareable(screen)).containsExactly("Condition", "Reminders", "Settings");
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
  void aCodeSpreadOverSeveralViewsStaysBehind() {
    assertThat(shareable(screen(button("7"), button("K"), button("€"), button("NEXT"))))
        .containsExactly("NEXT");
  }

  private static Screen page(String scroller, Sketch... content) {
    return screen(group(group(group(content))).ofClass(scroller));
  }

  @Test
  void wrappedRowsAreWithheldUnlessTheyAreSettings() {
    Sketch ann = row(text("Ann"), text("Running late"));
    assertThat(shareable(page("ScrollView", ann, row(text("Bob"))))).isEmpty();
    assertThat(shareable(page("ScrollView", ann))).isEmpty();
    assertThat(shareable(page("ScrollView", row(text("Settings")), ann))).isEmpty();

    Sketch sound = row(text("Sound"), text("Loud"));
    assertThat(shareable(page("ScrollView", text("Settings"), sound)))
        .containsExactly("Settings", "Sound");
    assertThat(shareable(page("ScrollView", row(text("Dark theme"), toggle("", true)), sound)))
        .containsExactly("Dark theme", "Sound");
    assertThat(shareable(page("WebView", text("Settings"), sound))).isEmpty();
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
  void aPersonalIdCoversButtonsAndWhatIsInside() {
    Screen card =
        screen(
            button("Dee").id("recipient_chip"),
            icon("contact_photo").described("Eve"),
            group(group(text("Running late").id("body")), button("Reply")).id("message"),
            text("").described("Gus Hill").id("sender"),
            icon("add_contact").described("Add contact"));
    assertThat(shareable(card)).containsExactly("Add contact", "Reply");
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
    assertThat(outline(screen(toggle("Sound", true).at(1, 1, 101, 50)), ShippedText.NONE))
        .isEqualTo(outline(screen(toggle("Sound", false).at(2, 2, 110, 50)), ShippedText.NONE));
  }
}
