package org.sayso.engine.intent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.engine.packs.Languages;

class IntentsTest {
  private static final LocalDateTime NOW = LocalDateTime.parse("2026-03-02T14:00");

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Intents intents() {
    return new Intents(
        folder, new Languages(folder, warnings::add), Optional::empty, warnings::add);
  }

  private static String intentOf(IntentReader reader, String said) {
    return reader.understand(said, NOW).intent().orElse("refused");
  }

  private String intentOf(String said) {
    return intentOf(intents().active(), said);
  }

  private Path write(String name, String json) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, json.replace('\'', '"'));
  }

  @Test
  void letsUserWinOverVoiceOsAndVoiceOsOverCore() throws IOException {
    assertThat(intentOf("lights off")).isEqualTo("control_lights");
    write("voiceos/en-US/app.ava", "{'i': [{'id': 'app.dark_mode', 'c': 'lights off', 'p': 9}]}");
    assertThat(intentOf("lights off")).isEqualTo("app.dark_mode");
    write("user/en-US/mine.ava", "{'i': [{'id': 'bedtime', 'c': 'Lights off!'}]}");

    assertThat(intentOf("lights off")).isEqualTo("bedtime");
    assertThat(intentOf("turn the kitchen lights off")).isEqualTo("control_lights");
  }

  @Test
  void readsAFileThatWasPutIntoCoreByHand() throws IOException {
    write("core/en-US/pets.ava", "{'i': [{'id': 'feed_fish', 'c': 'feed the goldfish'}]}");

    assertThat(intentOf("please feed my goldfish")).isEqualTo("feed_fish");
  }

  @Test
  void appliesAUsersSynonymsToThePacksIntentsAndTheirValues() throws IOException {
    write("user/en-US/words.ava", "{'syn': {'turn_off': ['zap'], 'lights': ['glims']}}");

    assertThat(intents().active().understand("zap the glims", NOW).get(Slot.STATE)).contains("off");
  }

  @Test
  void skipsABrokenFileWithItsLineAndLoadsTheRest() throws IOException {
    Path broken =
        write("user/en-US/a.ava", "{'i': [\n{'id': 'fine', 'c': 'fine'},\n{'id': 'empty'}]}");
    write("user/en-US/b.ava", "{'i': [{'id': 'greet', 'c': 'ahoy'}]}");

    assertThat(intentOf("ahoy")).isEqualTo("greet");
    assertThat(warnings)
        .containsExactly(broken + ": line 3: the intent empty has no phrase; the file is skipped");
  }

  @Test
  void readsTheLegacyFileOnlyWhileThereIsNoAvaFile() throws IOException {
    write("intent_examples.json", "{'_comment': 'old', 'greet': ['ahoy']}");
    intents().teach("en", "lumos", "control_lights");
    assertThat(intentOf("ahoy")).isEqualTo("greet");
    write("user/en-US/mine.ava", "{'i': [{'id': 'bye', 'c': 'cheerio'}]}");

    assertThat(intentOf("ahoy")).isEqualTo("refused");
  }

  @Test
  void understandsATaughtPhraseAtOnceAndAfterARestartUntilItIsForgotten() {
    Intents intents = intents();
    assertThat(intentOf(intents.active(), "lumos maxima")).isNotEqualTo("control_lights");
    intents.teach("en", "lumos maxima", "play_media");
    intents.teach("en", "Lumos maxima", "control_lights");

    assertThat(intentOf(intents.active(), "lumos maxima")).isEqualTo("control_lights");
    assertThat(intentOf("lumos maxima please")).isEqualTo("control_lights");
    assertThat(intents.forget("en", "lumos maxima")).isTrue();
    assertThat(intents.forget("en", "lumos maxima")).isFalse();
    assertThat(intentOf("lumos maxima")).isNotEqualTo("control_lights");
  }

  @Test
  void doesNotStretchAnAddedIntentOverOtherRequests() throws IOException {
    write("user/en-US/fan.ava", "{'i': [{'id': 'fan', 'c': 'turn on the fan'}]}");

    assertThat(intentOf("please turn on the fan")).isEqualTo("fan");
    assertThat(intentOf("turn on the oven")).isNotEqualTo("fan");
    assertThat(intentOf("turn on the lamp")).isEqualTo("control_lights");
  }

  @Test
  void neverWritesOverABrokenFileOfTaughtPhrases() throws IOException {
    Path taught = write("user/en-US/taught-intents.ava", "{oops");

    assertThatThrownBy(() -> intents().teach("en", "lumos", "control_lights"))
        .hasMessageContaining("taught-intents.ava", "line 1");
    assertThat(taught).hasContent("{oops");
  }

  @Test
  void usesAFileAloneWhenAskedTo() throws IOException {
    IntentReader alone =
        intents().from(write("own.ava", "{'i': [{'id': 'media.play', 'c': 'spin a record'}]}"));

    assertThat(intentOf(alone, "spin the records")).isEqualTo("media.play");
    assertThat(intentOf(alone, "what time is it")).isEqualTo("refused");
  }
}
