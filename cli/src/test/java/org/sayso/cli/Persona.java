package org.sayso.cli;

import static java.util.stream.Collectors.joining;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** One simulated user's private things, planted in the texts, descriptions and hints of an app. */
record Persona(int number) {
  static final List<String> APP_LABELS =
      List.of(
          "Inbox",
          "Compose",
          "Transmit",
          "Sign in",
          "Verify",
          "Clear query",
          "Settings",
          "Dark theme",
          "Signature");

  private static final int GROUP_SIZE = 6;

  /** A word of letters alone, so that its shape doesn't give it away. */
  private String word(String kind, int owner) {
    var random = new Random((kind + owner).hashCode() * 7919L);
    return random.ints(11, 'a', 'z' + 1).mapToObj(Character::toString).collect(joining());
  }

  private String own(String kind) {
    return word(kind, number);
  }

  private String inChat(String kind) {
    return word(kind, number < GROUP_SIZE ? -1 : number);
  }

  private String code() {
    return "7" + (40_213 + 977 * number) + " 88";
  }

  List<String> names() {
    return List.of(
        own("name"),
        own("friend"),
        own("message"),
        inChat("chat"),
        inChat("member"),
        inChat("gossip"));
  }

  List<String> secrets() {
    return List.of(code(), own("password"), own("query"), own("draft"), own("earlier"));
  }

  List<Screen> screens() {
    return List.of(
        screen(
            text("Inbox").id("title"),
            icon("account").described("Signed in as " + own("name")),
            list(
                row(text(own("friend")), text(own("message"))).described(own("friend")),
                row(text(inChat("chat")), text(inChat("gossip")))),
            button("Compose").id("compose")),
        screen(
            text(inChat("chat")).id("title"),
            icon("call").described("Call " + inChat("chat")),
            list(
                row(text(inChat("member")), text(inChat("gossip"))),
                row(text(inChat("gossip")).described(inChat("member")))),
            field("Write to " + inChat("chat"), own("draft")).id("entry"),
            button("Transmit").id("send")),
        screen(
            text(inChat("chat")).id("heading"), field("Rename " + inChat("chat"), "").id("rename")),
        screen(
            field(own("password"), own("password")).described(own("password")).with(Trait.PASSWORD),
            text("You entered " + own("password")),
            button("Sign in").id("sign_in")),
        screen(
            text("Enter " + code()).id("prompt"),
            icon("copy").described(code()),
            field(code(), "").id("digits"),
            button("Verify").id("verify")),
        screen(
            field(own("query"), own("query")).id("query"),
            text("Nothing found for " + own("query")).id("empty"),
            icon("web").described("Look up " + own("query").toUpperCase(Locale.ROOT)),
            text("Earlier: " + own("earlier")).id("recent"),
            text(own("draft")).id("unsent"),
            button("Clear query").id("clear")),
        screen(
            text("Settings").id("title"),
            list(
                row(text("Dark theme"), toggle("", number % 2 == 0)),
                row(text("Signature"), text(own("name"))))));
  }
}
