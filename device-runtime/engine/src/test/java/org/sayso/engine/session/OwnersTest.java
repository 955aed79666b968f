package org.sayso.engine.session;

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

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.teach.PhraseFile;

/** A taught phrase belongs to its element and to whose row or page that was. */
class OwnersTest extends PhoneTest {
  private static final String PHRASE = "the usual thing";

  /** Groups of rows that differ in little. A bar parts the lines of a row. */
  private static final List<List<String>> NEIGHBOURS =
      List.of(
          List.of("Ann Lee", "Ann Leeds", "Lee, Ann", "Lee, Bob"),
          List.of("Giro 7731", "Giro 7713", "Giro 2208"),
          List.of("Amex •••• 1005", "Amex •••• 3782", "Amex •••• 0005"),
          List.of("Debit|ending in 8812", "Debit|ending in 8821", "Debit|•••• 6060"),
          List.of("Lê Hòa", "Lê Hoa", "Lê Hoa 🏠", "Lê Hoa+"),
          List.of("Scan (1).png", "Scan (2).png", "Scan.png"),
          List.of("Snapshot (1)", "Snapshot (2)", "Snapshot"),
          List.of("Locker 4", "Locker 14", "Locker 41"),
          List.of("+44 7700 900123", "+44 7700 900132", "+33 7700 900123"),
          List.of("DE02 1203 0000 0000 2020 51", "DE02 5001 0517 0137 0750 30"),
          List.of("Sam Roe|Work", "Sam Roe|Home", "Sam Roe|sam@example.org"),
          List.of("Flat 2 keys", "Flat 3 keys", "Weekly backup 3 May", "Weekly backup 10 May"),
          List.of("06:30|Weekdays", "07:15|Weekdays"),
          List.of("BT|Direct debit", "EE|Direct debit"),
          List.of("山田太郎", "山田花子", "Ольга"));

  private void teach(Node node) {
    phone.device.phrases().teach(PHRASE, phone.device.scene(phone.screen), node);
  }

  private void teach(String label) {
    teach(Sketch.find(phone.screen, label));
  }

  private static Sketch bar(String title) {
    return group(
            text(title).at(200, 0, 600, 100),
            icon("sparkle").at(700, 0, 800, 100),
            icon("delete").at(800, 0, 900, 100))
        .id("toolbar")
        .at(0, 0, 1000, 100);
  }

  /** How an app may lay its rows out. */
  private enum Layout {
    LIST,
    PLAIN,
    NO_IDS,
    FLAT;

    Sketch[] draw(List<String> owners, String verb, Random random) {
      List<Sketch> rows = new ArrayList<>();
      for (String owner : owners) {
        List<Sketch> parts = new ArrayList<>();
        Stream.of(owner.split("\\|", -1)).forEach(line -> parts.add(text(line)));
        parts.add(
            text(
                List.of(
                        random.nextInt(24) + ":1" + random.nextInt(9),
                        random.nextInt(90) + " unread",
                        "€" + random.nextInt(9000) + ".50",
                        (1 + random.nextInt(28)) + " Mar")
                    .get(random.nextInt(4))));
        parts.add(button(verb).id(this == NO_IDS ? "" : "act"));
        rows.addAll(this == FLAT ? parts : List.of(row(parts.toArray(Sketch[]::new))));
      }
      Sketch[] all = rows.toArray(Sketch[]::new);
      return new Sketch[] {
        bar("Saved"), this == LIST ? list(all).ofClass("RecyclerView") : group(all)
      };
    }
  }

  private List<Node> buttons(String verb) {
    return phone.screen.nodes().stream().filter(node -> node.view().text().equals(verb)).toList();
  }

  @Test
  void aPhraseActsAtOnceOnItsOwnRowAndNeverUnaskedOnAnother() {
    var random = new Random(16);
    for (int round = 0; round < 200; round++) {
      Layout layout = Layout.values()[random.nextInt(Layout.values().length)];
      String verb = List.of("Delete", "Wind up", "Kündigen").get(random.nextInt(3));
      List<String> pool = new ArrayList<>(NEIGHBOURS.get(random.nextInt(NEIGHBOURS.size())));
      Collections.shuffle(pool, random);
      String mine = pool.remove(0);
      pool.addAll(List.of("Cash", "Rainy day"));
      Supplier<List<String>> others =
          () -> {
            Collections.shuffle(pool, random);
            return new ArrayList<>(pool.subList(0, 2 + random.nextInt(2)));
          };
      List<String> taught = others.get();
      taught.add(random.nextInt(taught.size() + 1), mine);
      phone.shows(layout.draw(taught, verb, random));
      teach(buttons(verb).get(taught.indexOf(mine)));
      List<String> later = others.get();
      if (random.nextBoolean()) {
        later.add(random.nextInt(later.size() + 1), mine);
      }
      phone.shows(layout.draw(later, verb, random)).actions.clear();

      phone.say(PHRASE);

      assertThat(
              phone.actions.stream()
                  .map(tap -> later.get(buttons(verb).indexOf(((Action.Tap) tap).node()))))
          .as("%s: %s of %s, then %s", layout, mine, taught, later)
          .containsExactlyElementsOf(later.contains(mine) ? List.of(mine) : List.of());
    }
  }

  @Test
  void aPhraseActsAtOnceOnItsOwnPageAndNeverUnaskedOnAnother() {
    var random = new Random(17);
    for (int round = 0; round < 100; round++) {
      List<String> names = NEIGHBOURS.get(random.nextInt(NEIGHBOURS.size()));
      String verb = List.of("Pay now", "Wind up", "Überweisen").get(random.nextInt(3));
      // Further down a page, a date or a count passes for a detail.
      boolean inTitle =
          random.nextBoolean() || names.contains("Flat 2 keys") || names.contains("06:30|Weekdays");
      Function<String, Sketch[]> page =
          name -> {
            String[] lines = name.split("\\|", -1);
            return new Sketch[] {
              bar(inTitle ? lines[0] : "Details"),
              text(inTitle ? "Saved payee" : lines[0]),
              text(lines[lines.length - 1].equals(lines[0]) ? "Checked" : lines[1]),
              text("Balance: £" + random.nextInt(5000) + ".20"),
              text("Updated " + random.nextInt(59) + " minutes ago"),
              list(
                  row(text("Bill " + random.nextInt(99))),
                  row(text("Refund " + random.nextInt(99)))),
              button(verb).id("act")
            };
          };
      String mine = names.get(random.nextInt(names.size()));
      String later = random.nextBoolean() ? mine : names.get(random.nextInt(names.size()));
      phone.shows(page.apply(mine));
      teach(verb);

      assertThat(phone.shows(page.apply(later)).say(PHRASE))
          .as("%s, then %s", mine, later)
          .isEqualTo(later.equals(mine) ? "Tap act" : "Confirm act");
    }
  }

  @Test
  void theLastRowOfAPlainLayoutIsKnownByItsDetailsToo() {
    var random = new Random(18);
    phone.shows(Layout.PLAIN.draw(List.of("Debit|•••• 8812", "Cash"), "Wind up", random));
    teach("Wind up");
    phone.shows(Layout.PLAIN.draw(List.of("Debit|•••• 6060"), "Wind up", random));
    assertThat(phone.say(PHRASE)).isEqualTo("Confirm act");
    phone.shows(Layout.PLAIN.draw(List.of("Debit|•••• 8812"), "Wind up", random));
    assertThat(phone.say(PHRASE)).isEqualTo("Tap act");
  }

  @Test
  void aRowThatIsOneDescriptionKeepsItsPhraseWhenItMoves() {
    Function<String, Sketch> merged = lines -> group().described(lines).with(Trait.CLICKABLE);
    phone.shows(
        group(merged.apply("Vet\nDue"), merged.apply("Gran\nHi"), merged.apply("Bank\nNew")));
    teach(
        phone.screen.nodes().stream()
            .filter(node -> node.view().description().startsWith("Vet"))
            .findFirst()
            .orElseThrow());
    phone.shows(
        group(merged.apply("Bank\nNew"), merged.apply("Vet\nDue"), merged.apply("Gran\nHi")));
    assertThat(phone.say(PHRASE)).startsWith("Tap Vet");
  }

  @Test
  void aButtonWithPartsInAFlatLayoutBelongsToTheTextBeforeIt() {
    Function<List<String>, Sketch> flat =
        names ->
            group(
                names.stream()
                    .flatMap(name -> Stream.of(text(name), row(text("Evict"))))
                    .toArray(Sketch[]::new));
    phone.shows(flat.apply(List.of("Ida", "Jon", "Kai")));
    teach(buttons("Evict").get(1).control());
    phone.shows(flat.apply(List.of("Jon", "Kai", "Liv"))).say(PHRASE);
    assertThat(phone.actions.stream().map(tap -> ((Action.Tap) tap).node()))
        .containsExactly(buttons("Evict").get(0).control());
  }

  @Test
  void theQuestionNamesThePageAndAYesIsForThatOnce() {
    phone.shows(bar("Plumber"), button("Settle up"));
    teach("Settle up");
    phone.shows(bar("Nobody"), button("Settle up"));

    assertThat(phone.say(PHRASE + " please")).isEqualTo("Confirm Settle up");
    assertThat(phone.say("long press " + PHRASE)).isEqualTo("Confirm Settle up");
    assertThat(phone.session.hear(PHRASE).message()).startsWith("Tap \"Settle up\" (Nobody)?");
    assertThat(phone.say("yes")).isEqualTo("Tap Settle up");
    assertThat(phone.say(PHRASE)).isEqualTo("Confirm Settle up");
    assertThat(phone.shows(bar("Plumber"), button("Settle up")).say(PHRASE))
        .isEqualTo("Tap Settle up");
  }

  @Test
  void sendAsksInAnotherConversationButNotAfterNewMessages() {
    BiFunction<String, String, Sketch[]> chat =
        (name, message) ->
            new Sketch[] {
              bar(name), list(group(text(message))), field("Message", message), icon("send")
            };
    phone.shows(chat.apply("Gran", "Tea at four?"));
    teach("send");

    assertThat(phone.shows(chat.apply("Gran", "Bring cake")).say(PHRASE)).isEqualTo("Tap send");
    assertThat(phone.shows(chat.apply("Boss", "Tea at four?")).say(PHRASE))
        .isEqualTo("Confirm send");
  }

  @Test
  void aToolbarsActionBelongsToWhatThePageShowsUnlessItIsHarmless() {
    for (List<String> subjects :
        List.of(
            List.of("Shopping", "Holiday"),
            List.of("Lunch at the old mill", "Your lease is ending soon"))) {
      phone.shows(bar("Note"), text(subjects.get(0)));
      teach("sparkle");
      assertThat(phone.say(PHRASE)).isEqualTo("Tap sparkle");
      assertThat(phone.shows(bar("Note"), text(subjects.get(1))).say(PHRASE))
          .isEqualTo("Confirm sparkle");
    }
    phone.shows(bar("Today"), button("Settings"));
    teach("Settings");
    assertThat(phone.shows(bar("Archive"), button("Settings")).say(PHRASE))
        .isEqualTo("Tap Settings");
  }

  @Test
  void aToolbarsActionIgnoresTheRowsOfAList() {
    phone.shows(bar("Notes"), list(row(text("Shopping")), row(text("Holiday"))));
    teach("sparkle");
    phone.shows(bar("Notes"), list(row(text("Ideas")), row(text("Books")), row(text("Tax"))));
    assertThat(phone.say(PHRASE)).isEqualTo("Tap sparkle");
  }

  @Test
  void aRowOpensWhateverTheCountInItsPagesTitle() {
    phone.shows(bar("Inbox (2)"), list(row(text("Gran")), row(text("Vet"))));
    teach("Gran");
    phone.shows(bar("Inbox (3)"), list(row(text("Vet")), row(text("Gran"))));
    assertThat(phone.say(PHRASE)).isEqualTo("Tap Gran");
  }

  private static Sketch[] form(String to, String amount, String verb) {
    return new Sketch[] {
      bar("Transfer"),
      field("To", to),
      field("Amount", amount),
      field("Add a note", "for week " + amount),
      button(verb).id("act")
    };
  }

  @Test
  void aPhraseBelongsToTheSubjectInAFieldButNotToTheAmountOrTheNote() {
    List<String> subjects =
        List.of("Ann Lee", "ann lee jr", "Lê Hòa", "山田太郎", "ann@example.org", "07700 900123");
    for (String verb : List.of("Pay now", "Wind up")) {
      for (String mine : subjects) {
        phone.shows(form(mine, "40", verb));
        teach(verb);
        moveToANewPhone(file -> file);
        for (String later : subjects) {
          assertThat(phone.shows(form(later, "55", verb)).say(PHRASE))
              .as("%s, then %s", mine, later)
              .isEqualTo(later.equals(mine) ? "Tap act" : "Confirm act");
        }
      }
    }
    assertThat(phone.shows(form("Bob Roe", "5", "Wind up")).session.hear(PHRASE).message())
        .contains("Bob Roe");
  }

  @Test
  void aCodeOrACardInAFieldLeavesNoTraceAndIsAskedAbout() {
    List<String> exports = new ArrayList<>();
    for (String secret : List.of("12", "4821", "902114", "4111 1111 1111 1111")) {
      phone.shows(form(secret, "40", "Wind up"));
      teach("Wind up");
      exports.add(phone.device.phrases().list().get(0).owner().orElseThrow().toJson().toString());
      assertThat(phone.say(PHRASE)).isEqualTo("Confirm act");
    }
    assertThat(exports).containsOnly(exports.get(0));
  }

  @Test
  void aPhraseTaughtOnAnEmptyFormAsksOnAFilledOneIfItIsRisky() {
    for (String verb : List.of("Pay now", "Wind up")) {
      phone.shows(form("", "", verb));
      teach(verb);
      assertThat(phone.shows(form("Bob Roe", "5", verb)).say(PHRASE))
          .isEqualTo(verb.equals("Pay now") ? "Confirm act" : "Tap act");
    }
  }

  @Test
  void whatASequenceTypedItselfIsNoOtherSubject() {
    phone.shows(bar("Greeter"), field("Guest", ""), button("Wave"));
    phone.say("record a command", "type Ann into guest");
    phone.shows(bar("Greeter"), field("Guest", "Ann"), button("Wave"));
    phone.say("wave", "name it greet Ann");
    phone.shows(bar("Greeter"), field("Guest", "Bob"), button("Wave"));

    assertThat(phone.say("greet Bob")).isEqualTo("Tap Wave");
  }

  @Test
  void aRowWhoseSecondLineSaysWhoseItIsOpensOnlyForThem() {
    for (List<String> lines :
        List.of(
            List.of("Dauerauftrag", "Eva Roth", "Jan Voss", "Gutschrift"),
            List.of("Card payment", "Bakery", "Garage", "Refund"),
            List.of("振込", "山田", "佐藤", "入金"))) {
      Function<String, Sketch> page =
          name ->
              list(
                  row(text(lines.get(0)), text(name)).id("entry"),
                  row(text(lines.get(3)), text("Ida")).id("entry"),
                  row(text(lines.get(0).length() > 2 ? "Fee" : lines.get(3)), text("Kai"))
                      .id("entry"));
      phone.shows(page.apply(lines.get(1)));
      teach(lines.get(0));
      assertThat(phone.say(PHRASE)).startsWith("Tap");
      assertThat(phone.shows(page.apply(lines.get(2))).say(PHRASE)).startsWith("Confirm");
    }
  }

  @Test
  void aRowKeepsItsPhraseWhenItsMessageOrItsValueChanges() {
    phone.shows(
        list(
            row(text("Gran"), text("Hi")),
            row(text("Wi-Fi"), text("Home"), toggle("", true).id("wifi"))));
    teach("Gran");
    phone.shows(
        list(
            row(text("Wi-Fi"), text("Off"), toggle("", false).id("wifi")),
            row(text("Gran (2)"), text("Ok"))));
    assertThat(phone.say(PHRASE)).isEqualTo("Tap Gran (2)");
    teach("wifi");
    phone.shows(
        list(
            row(text("Wi-Fi"), text("Office"), toggle("", true).id("wifi")),
            row(text("Gran"), text("Ok"))));
    assertThat(phone.say(PHRASE)).isEqualTo("Tap wifi");
  }

  @Test
  void rowsThatAreNamedByTheirFieldsAreAskedAbout() {
    phone.shows(
        list(row(field("", "milk"), button("Strike")), row(field("", "eggs"), button("Strike"))));
    teach("Strike");
    phone.shows(
        list(row(field("", "eggs"), button("Strike")), row(field("", "milk"), button("Strike"))));

    assertThat(phone.say(PHRASE)).isEqualTo("Confirm Strike");
  }

  private void moveToANewPhone(UnaryOperator<String> edit) {
    String file = edit.apply(phone.device.exportPhrases().toJson().toString());
    phone.device.phrases().remove(PHRASE, Optional.empty());
    phone.device.importPhrases(PhraseFile.parse(file));
  }

  @Test
  void anExportCarriesTheOwnerAndAFileWithoutOneAsksOnce() {
    phone.shows(bar("Plumber"), button("Settle up"));
    teach("Settle up");
    moveToANewPhone(file -> file);
    assertThat(phone.say(PHRASE)).isEqualTo("Tap Settle up");
    assertThat(phone.shows(bar("Nobody"), button("Settle up")).say(PHRASE))
        .isEqualTo("Confirm Settle up");

    moveToANewPhone(file -> file.replace("\"owner\"", "\"unknown\""));
    assertThat(phone.shows(bar("Plumber"), button("Settle up")).say(PHRASE))
        .isEqualTo("Confirm Settle up");
    assertThat(phone.say("yes", PHRASE)).isEqualTo("Tap Settle up");
    assertThat(phone.shows(bar("Nobody"), button("Settle up")).say(PHRASE))
        .isEqualTo("Confirm Settle up");
  }

  @Test
  void aTitleThatAnUpdateRewordedIsAskedAboutOnce() {
    phone.shows(bar("My notes"), button("Tidy").id("tidy"), button("Sort").id("sort"));
    teach("Tidy");
    phone.screen = screen(2, bar("Notes"), button("Tidy").id("tidy"), button("Sort").id("sort"));

    assertThat(phone.say(PHRASE)).isEqualTo("Confirm tidy");
    assertThat(phone.say("yes", PHRASE)).isEqualTo("Tap tidy");
  }

  @Test
  void theSameWordsInAnUpdatesNewLayoutNeedNoYes() {
    phone.shows(text("Sam"), text("Roe"), button("Tidy").id("tidy"), button("Sort").id("sort"));
    teach("Tidy");
    phone.screen = screen(2, text("Sam Roe"), button("Tidy").id("tidy"), button("Sort").id("sort"));

    assertThat(phone.say(PHRASE)).isEqualTo("Tap tidy");
  }

  @Test
  void eachStepOfASequenceAsksOnAnotherPage() {
    Function<String, Sketch[]> page =
        name -> new Sketch[] {bar(name), field("Amount", ""), button("Settle up")};
    phone
        .shows(page.apply("Plumber"))
        .say("record a command", "type 40 into amount", "settle up", "name it " + PHRASE);
    assertThat(phone.say(PHRASE)).isEqualTo("Tap Settle up");
    phone.shows(page.apply("Nobody")).actions.clear();

    assertThat(phone.session.hear(PHRASE).message()).contains("Amount", "(Nobody)?");
    assertThat(phone.actions).isEmpty();
    assertThat(phone.say("yes")).isEqualTo("Confirm Settle up");
  }

  @Test
  void aButtonInTheRowOfAParameterFollowsTheParameter() {
    phone.shows(
        field("Find", ""),
        list(row(text("Ann Lee"), icon("wave")), row(text("Bob Roe"), icon("wave"))));
    phone.say("record a command", "type Ann into find", "show numbers");
    phone.session.userDid(
        phone.screen, new Action.Tap(Sketch.find(phone.screen, "wave"), new Point(0, 0)));
    phone.say("name it greet Ann", "greet Bob");

    assertThat(((Action.Tap) phone.last()).node().rowTitle()).isEqualTo("Bob Roe");
  }
}
