package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.ava.AvaFile;
import org.sayso.lexicon.packs.BuiltPack;

class LexiconCommandTest {
  @TempDir Path folder;

  private Cli.Run run(Object... args) {
    return new Cli(folder.resolve("home")).run(args);
  }

  private Path copyOf(String locale) throws IOException {
    Path copy = Files.createDirectories(folder.resolve(locale));
    try (Stream<Path> files = Files.list(Path.of("../ava-packs", locale))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    return copy;
  }

  private List<String> errors(Path sources) {
    Cli.Run run = run("lexicon", "check", sources, "--json");
    assertThat(run.exit()).isEqualTo(1);
    return run.json().objects("findings").stream()
        .filter(finding -> finding.string("severity").equals("error"))
        .map(finding -> finding.string("kind"))
        .distinct()
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "de-DE, de-DE, set_alarm, Wecke mich bitte, duplicate_phrase",
    "de-DE, de-DE, set_alarm, разбуди меня, wrong_script",
    "de-DE, de-DE, set_alarm, wеcker an, wrong_script",
    "ja-JP, ja-JP, set_alarm, mezamashi kakete, wrong_script",
    "de-DE, de-DE, control_lights, turn on the lights, untranslated",
    "de-DE, de-DE, command.tap, stupse {ziel}, wrong_slots",
    "de-DE, de-DE, command.yes, nein, duplicate_phrase",
    "de-DE, fr-FR, set_alarm, wecker marsch, wrong_locale"
  })
  void checkFindsABadPhrase(String locale, String declared, String id, String phrase, String kind)
      throws IOException {
    Path sources = copyOf(locale);
    List<AvaFile.Intent> extra =
        new ArrayList<>(List.of(new AvaFile.Intent(id, List.of(phrase), List.of())));
    if (locale.equals("de-DE")) {
      extra.add(new AvaFile.Intent("set_timer", List.of("wecke mich, bitte!"), List.of()));
    }
    Files.writeString(
        sources.resolve("extra.ava"), new AvaFile(declared, extra, Map.of()).toJson());
    assertThat(errors(sources)).containsExactly(kind);
  }

  @Test
  void checkFindsAMissingIntentAndBuildRefusesThePack() throws IOException {
    Path intents = copyOf("de-DE").resolve("intents.ava");
    Files.writeString(
        intents, Files.readString(intents).replace("\"set_timer\"", "\"set_timers\""));
    assertThat(errors(folder)).containsExactly("missing_intent");
    Cli.Run build = run("lexicon", "build", folder, "--out", folder.resolve("out"));
    assertThat(build.exit()).isEqualTo(1);
    assertThat(build.err()).contains("set_timer is missing");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void buildGivesTheSameBytesFromAnyFolder() throws IOException {
    run("lexicon", "build", copyOf("de-DE"), "--out", folder.resolve("out"));
    assertThat(folder.resolve("out/de-DE-v1.0.0.avapack"))
        .hasBinaryContent(BuiltPack.from(Path.of("../ava-packs/de-DE")).archive());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"_about\": \"a comment\", \"greet\": [\"hi, you\", \"grüß dich\"], \"part\": [\"bye\"]}",
        "greet\thi, you\ngreet\tgrüß dich\n\npart\tbye\ngreet\thi, you\n",
        "Examples\n\nintent\tphrase\n\"greet\"\t\"hi, you\"\nGREET\tgrüß dich\npart\tbye",
        "\"hi, you\",greet\r\ngrüß dich,greet\r\nbye,part",
        "\uFEFFID;Text;Intent\n1;hi, you;greet\n2;grüß dich;greet\n;;\n3;bye;part\n",
        ";Intention;Phrase d'exemple\n;greet;hi, you\n;greet;grüß dich\n;part;bye",
        "例文の一覧\n\n例文\t意図\nhi, you\tgreet\ngrüß dich\tgreet\nbye\tpart",
        "намерение;фраза\ngreet;hi, you\ngreet;grüß dich\nнамерение;фраза\npart;bye"
      })
  void importReadsEachFormatAlike(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("examples"), text);
    AvaFile imported = AvaFile.parse(run("lexicon", "import", file, "--locale", "de").out());
    assertThat(imported.locale()).isEqualTo("de-DE");
    assertThat(imported.intents())
        .containsExactly(
            new AvaFile.Intent("greet", List.of("hi, you", "grüß dich"), List.of()),
            new AvaFile.Intent("part", List.of("bye"), List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"greet,hi\ngreet", "greet,hi\ngreet,hi, you", "greet,hi\ngreet,\"hi"})
  void importNamesTheLineOfABadRow(String text) throws IOException {
    Cli.Run run = run("lexicon", "import", Files.writeString(folder.resolve("rows.csv"), text));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("rows.csv: line 2");
  }

  private List<String> importedIntents(Path file, Object... options) {
    Cli.Run run =
        run(Stream.concat(Stream.of("lexicon", "import", file), Stream.of(options)).toArray());
    return AvaFile.parse(run.out()).intents().stream().map(AvaFile.Intent::id).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"doel,zin\ngroet,hoi\ngroet,dag", "doel,een zin\ngroet,hoi"})
  void importAsksAboutAFirstRowThatCouldBeAHeadingOrAnExample(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("rows.csv"), text);

    Cli.Run unsure = run("lexicon", "import", file);

    assertThat(unsure.exit()).isEqualTo(2);
    assertThat(unsure.err()).contains("rows.csv: line 1: \"doel\" could be a heading");
    assertThat(importedIntents(file, "--heading")).containsExactly("groet");
    assertThat(importedIntents(file, "--no-heading")).containsExactly("doel", "groet");
  }

  @ParameterizedTest
  @ValueSource(strings = {"set_timer,Eieruhr\nLicht,an", "order_tea,tea for two\nbook_cab,a cab"})
  void importKeepsAFirstRowThatIsAnIntentsOnlyExample(String text) throws IOException {
    assertThat(importedIntents(Files.writeString(folder.resolve("rows.csv"), text))).hasSize(2);
  }

  @Test
  void importKeepsTheQuotesOfPlainTsv() throws IOException {
    Path rows = Files.writeString(folder.resolve("rows.tsv"), "play\t\"hey jude\" please");
    assertThat(AvaFile.parse(run("lexicon", "import", rows).out()).intents().get(0).phrases())
        .containsExactly("\"hey jude\" please");
  }

  @Test
  void importNeverOverwritesAFile() throws IOException {
    Path rows = Files.writeString(folder.resolve("rows.csv"), "greet,hi");
    assertThat(run("lexicon", "import", rows, "--out", rows).exit()).isEqualTo(2);
    assertThat(rows).hasContent("greet,hi");
  }
}
