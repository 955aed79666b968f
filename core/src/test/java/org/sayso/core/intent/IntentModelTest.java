package org.sayso.core.intent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.Folding;
import org.sayso.core.text.WordVectors;

class IntentModelTest {
  private static final AvaFile FILE =
      new AvaFile(
          "en-US",
          List.of(
              intent(
                  "water", "water the plants", "give the flowers a drink", "start the sprinkler"),
              intent("door.lock", "lock the front door", "secure the house", "bolt the gate"),
              intent("refuse", "lock screen wallpaper", "tell me a joke")),
          Map.of("sprinkler", List.of("rain machine")));

  private final IntentModel.Scorer model = fit(FILE);

  private static AvaFile.Intent intent(String id, String... phrases) {
    return new AvaFile.Intent(id, List.of(phrases), List.of());
  }

  private static byte[] compiled(AvaFile file, WordVectors table) {
    return IntentModel.fit(Corpus.of(List.of(file)), null, table).toBytes();
  }

  private static IntentModel.Scorer fit(AvaFile file) {
    return IntentModel.read(compiled(file, WordVectors.NONE)).using(null, WordVectors.NONE);
  }

  /** Plants, doors and jokes lie along the three axes that are named. */
  private static WordVectors table(int plants, int doors, int jokes) {
    Map<String, float[]> vectors = new HashMap<>();
    Map.of(
            plants,
            "plants flowers sprinkler begonias",
            doors,
            "door house gate",
            jokes,
            "joke wallpaper")
        .forEach(
            (axis, words) -> {
              float[] vector = new float[3];
              vector[axis] = 1;
              Folding.words(words).forEach(word -> vectors.put(word, vector));
            });
    return WordVectors.of(vectors);
  }

  @Test
  void understandsByWordVectorsWhatSpellingCannot() {
    IntentModel fitted = IntentModel.read(compiled(FILE, table(0, 1, 2)));
    assertThat(fitted.using(null, table(0, 1, 2)).classify("the begonias").intent())
        .contains("water");
    assertThat(model.classify("the begonias").intent()).isEmpty();
  }

  @Test
  void givesTheSameGuessByATableWithOtherAxes() {
    IntentModel fitted = IntentModel.read(compiled(FILE, table(0, 1, 2)));
    assertThat(fitted.using(null, table(2, 0, 1)).classify("the begonias").confidence())
        .isCloseTo(
            fitted.using(null, table(0, 1, 2)).classify("the begonias").confidence(), within(1e-4));
  }

  @Test
  void goesBySpellingWhereTheTableIsMissing() {
    IntentModel fitted = IntentModel.read(compiled(FILE, table(0, 1, 2)));
    assertThat(fitted.using(null, WordVectors.NONE).classify("is the plant watered"))
        .isEqualTo(model.classify("is the plant watered"));
  }

  @Test
  void understandsNewWordings() {
    assertThat(model.classify("is the plant watered").intent()).contains("water");
    assertThat(model.classify("locking the back door").intent()).contains("door.lock");
  }

  @Test
  void refusesWhatItDoesNotKnowAndStillNamesTheNearestIntent() {
    for (String said : List.of("", "?!", "quantum physics", "天気はどう", "lock screen wallpaper")) {
      Guess guess = model.classify(said);

      assertThat(guess.intent()).as(said).isEmpty();
      assertThat(guess.best()).isIn("water", "door.lock");
    }
  }

  @Test
  void readsASynonymAsTheWordsThatItStandsFor() {
    assertThat(model.classify("Start the RAIN machine!")).isEqualTo(new Guess("water", 1, true));
    assertThat(model.classify("train machines").intent()).isEmpty();
  }

  @Test
  void givesASharedPhraseToTheHigherPriority() {
    var urgent = new AvaFile.Intent("urgent", List.of("help me"), List.of(), "", 5);
    var file =
        new AvaFile("en-US", List.of(intent("manual", "help me", "how to"), urgent), Map.of());

    assertThat(fit(file).classify("help me").intent()).contains("urgent");
  }

  @Test
  void isNeverWrongOnItsOwnPhrasesEvenWhenTheyFollowNoPattern() {
    var random = new Random(7);
    List<AvaFile.Intent> intents =
        IntStream.range(0, 300)
            .mapToObj(n -> intent("intent" + random.nextInt(9), "set it to " + n))
            .toList();

    IntentModel.Scorer noise = fit(new AvaFile("en-US", intents, Map.of()));

    intents.forEach(
        intent ->
            assertThat(noise.classify(intent.phrases().get(0)).intent()).contains(intent.id()));
  }

  @Test
  void ignoresSpacesInScriptsThatNeedNone() {
    assertThat(NGrams.of("เปิด ไฟ")).isEqualTo(NGrams.of("เปิดไฟ"));
    assertThat(NGrams.of("to day")).isNotEqualTo(NGrams.of("today"));
  }

  @Test
  void solvesASystemOfEquations() {
    float[][] solution = {{8}, {19}, {12}};

    Vectors.solve(new float[][] {{4}, {2, 7}, {0, 1, 10f / 3}}, solution);

    for (int i = 0; i < solution.length; i++) {
      assertThat(solution[i][0]).isCloseTo(i + 1, within(1e-4f));
    }
  }

  @Test
  void refusesAFileThatIsCutOffAnywhere() {
    byte[] whole = compiled(FILE, WordVectors.NONE);

    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> IntentModel.read(part)).isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void refusesAnIdOrSynonymThatIsTooLongForTheFile() {
    String endless = "x".repeat(70_000);

    for (AvaFile file :
        List.of(
            new AvaFile("en-US", List.of(intent(endless, "hello")), Map.of()),
            new AvaFile("en-US", FILE.intents(), Map.of("water", List.of(endless))))) {
      assertThatThrownBy(() -> fit(file))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("too long");
    }
  }
}
