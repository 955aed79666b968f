package org.sayso.lexicon.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.text.WordVectors;
import org.sayso.models.MultilingualEncoder;

class PackTableTest {
  private static final Path GERMAN = Path.of("../ava-packs/de-DE");
  private static final int WIDTH = 6;

  /** The pieces of a line lie close together. */
  private static final List<String> TOPICS =
      List.of(
          "▁Wetter ▁Regen ▁Schnee ▁Sturm ▁Monsun ▁погода",
          "▁Licht ▁Lampe ▁heller",
          "▁Musik ▁Lied ▁Radio",
          "▁Wecker ▁Alarm <s>",
          "▁ist ▁es ▁die ▁mir en");

  private static MultilingualEncoder encoder;
  private static BuiltPack pack;
  private static Map<String, byte[]> files;

  /** A tiny encoder, in the publisher's formats. */
  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    List<String> pieces = List.of(String.join(" ", TOPICS).split(" "));
    var vocabulary = pieces.stream().map(piece -> List.of(piece, -9)).toList();
    Files.writeString(
        folder.resolve("tokenizer.json"),
        new Gson().toJson(Map.of("model", Map.of("vocab", vocabulary))));
    int bytes = pieces.size() * WIDTH * Float.BYTES;
    var tensor =
        Map.of(
            "dtype",
            "F32",
            "shape",
            List.of(pieces.size(), WIDTH),
            "data_offsets",
            List.of(8, 8 + bytes));
    byte[] header =
        new Gson().toJson(Map.of("embeddings.word_embeddings.weight", tensor)).getBytes(UTF_8);
    var file = ByteBuffer.allocate(16 + header.length + bytes).order(ByteOrder.LITTLE_ENDIAN);
    file.putLong(header.length).put(header).putLong(0);
    var noise = new Random(1);
    for (int topic = 0; topic < TOPICS.size(); topic++) {
      for (int i = 0; i < TOPICS.get(topic).split(" ").length * WIDTH; i++) {
        file.putFloat((i % WIDTH == topic ? 1 : 0) + noise.nextFloat() / 20);
      }
    }
    Files.write(folder.resolve("model.safetensors"), file.array());
    encoder = new MultilingualEncoder(folder);
    pack = BuiltPack.from(GERMAN, Optional.of(encoder));
    files = PackArchive.read(pack.archive(), "de-DE");
  }

  @Test
  void shipsThePiecesOfTheLocalesOwnScript() {
    WordVectors table = PackTable.onTheDevice("de-DE", files);
    assertThat(table.similarity("monsun", "Regen")).isGreaterThan(0.8);
    assertThat(table.similarity("monsun", "Lampe")).isLessThan(0.2);
    assertThat(table.encode("погода")).containsOnly(0);
  }

  @Test
  void understandsAWordThatOnlyTheTableKnows() {
    IntentModel model = IntentModel.read(files.get(IntentModel.FILE_NAME));
    WordVectors table = PackTable.onTheDevice("de-DE", files);
    assertThat(model.using(null, table).classify("monsun").intent()).contains("check_weather");
    assertThat(model.using(null, WordVectors.NONE).classify("monsun").best())
        .isNotEqualTo("check_weather");
  }

  @Test
  void onlyAppendsToTheModelOfAPackWithoutATable() {
    Map<String, byte[]> plain = PackArchive.read(BuiltPack.from(GERMAN).archive(), "de-DE");
    assertThat(plain).doesNotContainKey(WordVectors.FILE_NAME);
    assertThat(files.get(IntentModel.FILE_NAME)).startsWith(plain.get(IntentModel.FILE_NAME));
  }

  @Test
  void passesItsTestAndIsTheSameEachTime() {
    assertThat(pack.tested(Optional.empty()).failure()).isEmpty();
    assertThat(BuiltPack.from(GERMAN, Optional.of(encoder)).archive()).isEqualTo(pack.archive());
  }
}
