package org.sayso.lexicon.packs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.Corpus;
import org.sayso.core.intent.IntentModel;
import org.sayso.models.OnnxEncoder;

class BuiltInModelTest {
  private final byte[] builtIn = AvaFile.builtInBytes(IntentModel.FILE_NAME);

  @Test
  void isCompiledFromTodaysPhrases() {
    PackSources sources = PackSources.read(Path.of("../ava-packs/en-US"));
    byte[] fresh =
        IntentModel.fit(Corpus.ofPack(List.copyOf(sources.files().values())), null).toBytes();

    assertThat(Arrays.mismatch(fresh, builtIn))
        .as("the model is stale; run: ./sayso intent-model ava-packs/en-US")
        .isEqualTo(fresh.length);
  }

  @Test
  void understandsWithTheEncoderWhatSpellingCannot() {
    IntentModel model = IntentModel.read(builtIn);
    String said = "blizzard or drizzle ahead";

    assertThat(model.classify(said, OnnxEncoder.shared()).intent()).contains("check_weather");
    assertThat(model.classify(said).intent()).isNotEqualTo(Optional.of("check_weather"));
  }
}
