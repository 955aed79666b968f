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
import org.sayso.core.text.WordVectors;
import org.sayso.models.OnnxEncoder;
import org.sayso.vectors.EnglishVectors;

class BuiltInModelTest {
  private final byte[] builtIn = AvaFile.builtInBytes(IntentModel.FILE_NAME);

  @Test
  void isCompiledFromTodaysPhrases() {
    PackSources sources = PackSources.read(Path.of("../ava-packs/en-US"));
    byte[] fresh =
        IntentModel.fit(
                Corpus.ofPack(List.copyOf(sources.files().values())), null, WordVectors.NONE)
            .toBytes();

    assertThat(Arrays.mismatch(fresh, builtIn))
        .as("the model is stale; run: ./sayso intent-model ava-packs/en-US")
        .isEqualTo(fresh.length);
  }

  @Test
  void takesNoRemarkOnAnIntentsTopicForASureRequest() {
    IntentModel.Scorer onAPhone = IntentModel.read(builtIn).using(null, EnglishVectors.get());
    assertThat(
            List.of(
                "my aunt plays the violin",
                "what a bright boy he is",
                "the queue took twelve minutes",
                "his brother was always the loud one"))
        .allSatisfy(remark -> assertThat(onAPhone.classify(remark).confidence()).isLessThan(0.45));
  }

  @Test
  void understandsByTheEncoderOrWordVectorsWhatSpellingCannot() {
    IntentModel model = IntentModel.read(builtIn);
    String said = "blizzard or drizzle ahead";

    assertThat(model.using(OnnxEncoder.shared(), WordVectors.NONE).classify(said).intent())
        .contains("check_weather");
    assertThat(model.using(null, EnglishVectors.get()).classify(said).intent())
        .contains("check_weather");
    assertThat(model.using(null, WordVectors.NONE).classify(said).intent())
        .isNotEqualTo(Optional.of("check_weather"));
  }
}
