package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.list;

import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.TextFiles;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.Numbers;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Phrasing;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.session.Session;
import org.sayso.lexicon.packs.PackCheck;
import org.sayso.lexicon.packs.PackSources;
import org.sayso.sqlite.JdbcOpener;

/**
 * Screen control with each locale's real sources. No intent model is compiled, to keep it quick.
 */
class EveryLanguageTest {
  private static final Path SOURCES = Path.of("../ava-packs");

  /** Those that ICU lacks or gets wrong. */
  private static final Set<String> OWN_NUMBERS =
      Set.of("am-ET", "bn-BD", "jv-ID", "kn-IN", "ml-IN", "mn-MN", "sl-SL", "te-IN", "ur-PK");

  @TempDir static Path home;
  private static Device device;

  private final List<Action> actions = new ArrayList<>();

  static List<String> locales() {
    return PackSources.localesIn(SOURCES).stream()
        .map(folder -> folder.getFileName().toString())
        .toList();
  }

  @BeforeAll
  static void unpackEveryLocale() throws IOException {
    for (String locale : locales()) {
      for (var file : PackSources.read(SOURCES.resolve(locale)).asPacked().entrySet()) {
        Path folder = Files.createDirectories(home.resolve(".ava/core").resolve(locale));
        Files.writeString(folder.resolve(file.getKey()), file.getValue().toJson());
      }
    }
    device =
        new Device(
            home, new JdbcOpener(), Clock.systemUTC(), Assertions::fail, new ScreenObserver() {});
  }

  @AfterAll
  static void close() {
    device.close();
  }

  private Session speak(String locale, Sketch... children) {
    device.languages().use(locale);
    Screen screen = Sketch.screen(children);
    return device.session(
        new Driver() {
          @Override
          public Screen read() {
            return screen;
          }

          @Override
          public void perform(Action action) {
            actions.add(action);
          }

          @Override
          public boolean isLive() {
            return false;
          }
        });
  }

  private static String tapped(Outcome outcome) {
    return outcome instanceof Outcome.Acted acted
            && acted.steps().get(0).action() instanceof Action.Tap
        ? acted.steps().get(0).target().title()
        : outcome.toString();
  }

  @Test
  void theCodeKnowsOfEveryLocaleThatHasSources() {
    assertThat(LocaleCodes.WITH_SOURCES).isEqualTo(locales());
  }

  @ParameterizedTest
  @MethodSource("locales")
  void passesTheCheckAndSaysWhoWroteIt(String locale) {
    PackSources sources = PackSources.read(SOURCES.resolve(locale));
    assertThat(PackCheck.of(sources)).filteredOn(finding -> finding.kind().isError()).isEmpty();
    assertThat(sources.files().values())
        .allMatch(file -> file.metadata().toString().contains("no native speaker"));
  }

  @ParameterizedTest
  @MethodSource("locales")
  void tapsScrollsAndPicksANumberInItsOwnWords(String locale) {
    Language language = device.languages().of(locale);
    Grammar grammar = language.grammar();
    String label = language.terms().passwordNames().get(0);
    Session session = speak(locale, button("Postbox"), button(label), list(button("Zephyr")));

    for (Phrasing tap : grammar.phrasings(Command.TAP)) {
      assertThat(tapped(session.hear(tap.fill(Slot.TARGET, label))))
          .as(tap.fill(Slot.TARGET, label))
          .isEqualTo(label);
    }
    for (Phrasing scroll : grammar.phrasings(Command.SCROLL)) {
      for (Direction way :
          scroll.slots().isEmpty() ? List.<Direction>of() : List.of(Direction.UP, Direction.DOWN)) {
        String said = scroll.fill(Slot.DIRECTION, grammar.name(way));
        actions.clear();
        session.hear(said);
        assertThat(actions).as(said).singleElement().extracting("direction").isEqualTo(way);
      }
    }
    String two = language.numbers().spell("2");
    for (Phrasing show : grammar.phrasings(Command.SHOW_NUMBERS)) {
      for (String pick :
          List.of(
              "2",
              two,
              grammar.numberWord() + " " + two,
              grammar.usual(Command.TAP).fill(Slot.TARGET, two))) {
        session.hear(show.opening());
        assertThat(tapped(session.hear(pick))).as("%s, %s", show.opening(), pick).isEqualTo(label);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("locales")
  void everyYesConfirmsAndEveryNoCancels(String locale) {
    Grammar grammar = device.languages().of(locale).grammar();
    String guess = grammar.usual(Command.TAP).fill(Slot.TARGET, "zephyr");
    Session session = speak(locale, button("Postbox"), button("Delete Zephyr"));
    for (Command answer : List.of(Command.YES, Command.NO)) {
      for (Phrasing wording : grammar.phrasings(answer)) {
        actions.clear();
        assertThat(session.hear(guess)).isInstanceOf(Outcome.Confirm.class);
        session.hear(wording.opening());
        assertThat(actions).as(wording.opening()).hasSize(answer == Command.YES ? 1 : 0);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("locales")
  void readsEveryNumberAsItAndIcuSpellIt(String locale) {
    Numbers numbers = device.languages().of(locale).numbers();
    var icu =
        new RuleBasedNumberFormat(
            ULocale.createCanonical(ULocale.forLanguageTag(locale)),
            RuleBasedNumberFormat.SPELLOUT);
    for (int number = 0; number <= 1000; number++) {
      List<String> spellings = new ArrayList<>();
      if (number < 1000) {
        spellings.add(numbers.spell(Integer.toString(number)));
      }
      if (!OWN_NUMBERS.contains(locale)) {
        spellings.add(icu.format(number));
      }
      for (String spelled : spellings) {
        assertThat(numbers.parse(Words.of(spelled).folded())).as(spelled).hasValue(number);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "de-DE, ein und zwanzig, 21", "de-DE, hundertfünf, 105",
        "de-DE, zweitausendvierundzwanzig, 2024", "de-DE, eins zwei achtung, 1 2 achtung",
    "fr-FR, quatre-vingt-dix, 90", "fr-FR, vingt et une, 21", "fr-FR, centre, centre",
        "es-ES, ciento veintiuna, 121",
    "ru-RU, двадцати пяти, 25", "fi-FI, kahdenkymmenenviiden, 25", "ja-JP, 二十五分, 25 分",
        "zh-CN, 一百零五, 105",
    "ar-SA, خمسة وعشرين, 25", "ar-SA, ٢٥, 25", "hi-IN, २५, 25",
        "en-US, turn on e mail, turn on e mail"
  })
  void readsNumbersAsPeopleSayThem(String locale, String said, String digits) {
    assertThat(device.languages().of(locale).numbers().toDigits(Words.of(said).folded()))
        .containsExactly(digits.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "ar-SA, اضغط على اعدادات, الإعدادات",
    "ar-SA, انقر على المحادثه, المحادثة",
    "ko-KR, 설정을 눌러 주세요, 설정",
    "ja-JP, Wi-Fiをタップして, Wi-Fi",
    "ja-JP, 通知の設定をタップ, 通知の設定",
    "th-TH, แตะการตั้งค่า, การตั้งค่า",
    "tr-TR, ışık tıkla, IŞIK",
    "de-DE, bitte tippe auf strasse, Straße"
  })
  void findsALabelAsARecogniserWritesIt(String locale, String said, String label) {
    assertThat(tapped(speak(locale, button("Postbox"), button(label)).hear(said))).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({
    "ja-JP, 2番",
    "ja-JP, 二番目",
    "ja-JP, ２番をタップしてください",
    "zh-CN, 第二个",
    "zh-CN, 点击2号",
    "ko-KR, 2번",
    "ko-KR, 이번 눌러주세요",
    "ko-KR, 두 번째",
    "de-DE, die zweite",
    "ar-SA, رقم ٢"
  })
  void picksANumberHoweverTheLanguageMarksIt(String locale, String said) {
    Session session = speak(locale, button("Postbox"), button("Zephyr"));
    session.hear(session.language().grammar().usual(Command.SHOW_NUMBERS).opening());
    assertThat(tapped(session.hear(said))).isEqualTo("Zephyr");
  }

  @ParameterizedTest
  @MethodSource("locales")
  void itsRiskyWordsAreKnownToASpeakerOfEnglish(String locale) {
    AvaFile words =
        TextFiles.parse(SOURCES.resolve(locale).resolve("risky-words.ava"), AvaFile::parse);
    assertThat(
            words.intents().stream()
                .filter(entry -> entry.id().startsWith("risky."))
                .flatMap(entry -> entry.phrases().stream()))
        .allMatch(EveryLanguageTest::isRisky);
  }

  private static boolean isRisky(String label) {
    return !RiskyWords.builtIn().risksOf(Sketch.screen(button(label)).nodes().get(1)).isEmpty();
  }

  @Test
  void englishThatLooksLikeAnotherLanguagesRiskyWordIsHarmless() {
    assertThat(List.of("Copy link", "Go", "Go back", "Public profile", "Sat 12 May", "Platform"))
        .noneMatch(EveryLanguageTest::isRisky);
    assertThat(List.of("Sat", "Gỡ", "Gỡ ảnh", "Çöp kutusu")).allMatch(EveryLanguageTest::isRisky);
  }

  @ParameterizedTest
  @CsvSource({
    "en-US, tap konto, Konto löschen",
    "de-DE, tippe auf アカウント, アカウントを削除する",
    "ja-JP, 계정をタップ, 계정 전체삭제",
    "ar-SA, اضغط على account, Delete account"
  })
  void aGuessAsksFirstWhateverLanguageTheAppIsIn(String locale, String said, String label) {
    assertThat(speak(locale, button("Postbox"), button(label)).hear(said))
        .isInstanceOf(Outcome.Confirm.class);
  }
}
