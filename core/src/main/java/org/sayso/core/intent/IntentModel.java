package org.sayso.core.intent;

import static java.util.stream.Collectors.toList;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Folding;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.core.text.WordVectors;

/**
 * A fitted intent classifier; see {@link Kernel} for the method. Several threads may use it at
 * once.
 *
 * <p>Its file holds, in order: a magic string with the format's version, the intents, the known
 * phrases, two tables of rewrites, the examples and their weights by spelling. Two optional parts
 * follow: the examples' embeddings with their weights by the encoder, and then their labels with
 * their weights by word vectors. Changing {@link NGrams} or {@link Kernel} changes what the weights
 * mean, and so needs a new version.
 */
public final class IntentModel {
  /** Its name in a pack. */
  public static final String FILE_NAME = "intents.model";

  /** The id under which a file lists what to refuse. */
  public static final String REFUSE = "refuse";

  /** No spoken request is longer. */
  public static final int MAX_CHARACTERS = 1000;

  private static final int MAX_INTENTS = 1000;
  private static final String MAGIC = "sayso-intents-1";

  /** The model, with what a device has to compare meanings by. */
  public interface Scorer {
    Guess classify(String said);
  }

  private record ByEncoder(MeaningIndex index, Fit fit) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record ByVectors(int[] labels, Fit fit) {}

  private final List<String> intents;
  private final NavigableMap<String, String> intentByPhrase;
  private final Rewrites synonyms;
  final Rewrites placeholders;
  final List<String> examples;
  private final SpellingIndex spelling;
  private final Fit bySpelling;
  private final @Nullable ByEncoder byEncoder;
  private final @Nullable ByVectors byVectors;

  private IntentModel(Corpus corpus, @Nullable SentenceEncoder encoder, WordVectors table) {
    intents = corpus.intents();
    if (intents.stream().allMatch(REFUSE::equals)) {
      throw new BadInputException("there is no intent with a phrase");
    }
    if (intents.size() > MAX_INTENTS) {
      throw new BadInputException("more intents than the limit of " + MAX_INTENTS);
    }
    intentByPhrase = corpus.intentByPhrase;
    synonyms = corpus.synonyms;
    placeholders = corpus.placeholders;
    List<Corpus.Example> labelled = corpus.examples();
    examples = labelled.stream().map(Corpus.Example::spelling).collect(toList());
    spelling = new SpellingIndex(examples);
    int[] labels =
        labelled.stream().mapToInt(example -> intents.indexOf(example.intent())).toArray();
    bySpelling =
        Kernel.SPELLING.fit(i -> spelling.similarity(examples.get(i)), labels, intents.size());
    byEncoder = encoder == null ? null : fitByEncoder(labelled, labels, encoder);
    byVectors = table.isEmpty() ? null : fitByVectors(vectorKernel(corpus.english), labels, table);
  }

  private static Kernel vectorKernel(boolean english) {
    return english ? Kernel.ENGLISH_VECTORS : Kernel.MULTILINGUAL_VECTORS;
  }

  private ByEncoder fitByEncoder(
      List<Corpus.Example> labelled, int[] labels, SentenceEncoder encoder) {
    List<float[]> vectors =
        labelled.stream().map(example -> encoder.encode(example.text())).collect(toList());
    MeaningIndex index = MeaningIndex.of(vectors);
    return new ByEncoder(
        index, fitBlend(Kernel.ENCODER, i -> index.similarity(vectors.get(i)), labels));
  }

  private ByVectors fitByVectors(Kernel kernel, int[] labels, WordVectors table) {
    var index = new WordVectorIndex(table, examples, labels, kernel.stretch);
    return new ByVectors(labels, fitBlend(kernel, i -> index.similarity(examples.get(i)), labels));
  }

  private Fit fitBlend(Kernel kernel, IntFunction<float[]> meaning, int[] labels) {
    return kernel.fit(
        i -> kernel.blend(meaning.apply(i), spelling.similarity(examples.get(i))),
        labels,
        intents.size());
  }

  private IntentModel(DataInputStream in) throws IOException {
    if (!in.readUTF().equals(MAGIC)) {
      throw new BadInputException("not an intent model that this version of Sayso reads");
    }
    intents = ModelIo.readList(in);
    intentByPhrase = ModelIo.readMap(in);
    synonyms = Rewrites.read(in);
    placeholders = Rewrites.read(in);
    examples = ModelIo.readList(in);
    if (examples.isEmpty() || intents.stream().allMatch(REFUSE::equals)) {
      throw new IOException("the model is empty");
    }
    spelling = new SpellingIndex(examples);
    bySpelling = readFit(in, Kernel.SPELLING);
    byEncoder = in.available() == 0 ? null : readByEncoder(in);
    byVectors = in.available() == 0 ? null : readByVectors(in);
  }

  private @Nullable ByEncoder readByEncoder(DataInputStream in) throws IOException {
    var part = new ByEncoder(MeaningIndex.read(in, examples.size()), readFit(in, Kernel.ENCODER));
    return part.index.isEmpty() ? null : part;
  }

  private ByVectors readByVectors(DataInputStream in) throws IOException {
    int[] labels = new int[examples.size()];
    for (int example = 0; example < labels.length; example++) {
      labels[example] = in.readUnsignedShort();
    }
    return new ByVectors(labels, readFit(in, vectorKernel(in.readBoolean())));
  }

  private Fit readFit(DataInputStream in, Kernel kernel) throws IOException {
    return new Fit(kernel, ModelIo.readTable(in, examples.size(), intents.size()));
  }

  /** The model can classify by spelling alone too, for a device that lacks either. */
  public static IntentModel fit(
      Corpus corpus, @Nullable SentenceEncoder encoder, WordVectors table) {
    return new IntentModel(corpus, encoder, table);
  }

  public static IntentModel read(byte[] bytes) {
    try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      return new IntentModel(in);
    } catch (IOException e) {
      throw new BadInputException("the intent model is damaged", e);
    }
  }

  public byte[] toBytes() {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(bytes)) {
      out.writeUTF(MAGIC);
      ModelIo.writeList(out, intents);
      ModelIo.writeMap(out, intentByPhrase);
      synonyms.write(out);
      placeholders.write(out);
      ModelIo.writeList(out, examples);
      ModelIo.writeTable(out, bySpelling.weights());
      writeOptionalParts(out);
    } catch (UTFDataFormatException e) {
      throw new BadInputException("an id or a synonym is too long for a model, at over 64 KB", e);
    } catch (IOException e) {
      throw new UncheckedIOException("writing to memory can't fail", e);
    }
    return bytes.toByteArray();
  }

  private void writeOptionalParts(DataOutputStream out) throws IOException {
    if (byEncoder != null) {
      byEncoder.index.write(out);
      ModelIo.writeTable(out, byEncoder.fit.weights());
    } else if (byVectors != null) {
      // Sayso 0.1 takes whatever comes next for the encoder's part, and ignores what follows that.
      MeaningIndex.EMPTY.write(out);
      ModelIo.writeTable(out, new float[examples.size()][intents.size()]);
    }
    if (byVectors != null) {
      for (int label : byVectors.labels) {
        out.writeShort(label);
      }
      out.writeBoolean(byVectors.fit.kernel() == Kernel.ENGLISH_VECTORS);
      ModelIo.writeTable(out, byVectors.fit.weights());
    }
  }

  public boolean wasFittedWithVectors() {
    return byVectors != null;
  }

  public List<String> intents() {
    return intents.stream().filter(intent -> !intent.equals(REFUSE)).collect(toList());
  }

  /** The id under which the very phrase is listed, which may be {@link #REFUSE}. */
  public Optional<String> listedUnder(String text) {
    String listed = intentByPhrase.get(Folding.fold(text));
    return Optional.ofNullable(
        listed != null ? listed : intentByPhrase.get(Folding.fold(synonyms.apply(text))));
  }

  /** By the encoder, else the table, else spelling: the first that the model was fitted with. */
  public Scorer using(@Nullable SentenceEncoder encoder, WordVectors table) {
    if (encoder != null && byEncoder != null) {
      MeaningIndex index = byEncoder.index;
      return scorer(byEncoder.fit, text -> index.similarity(encoder.encode(text)));
    }
    if (!table.isEmpty() && byVectors != null) {
      var index =
          new WordVectorIndex(table, examples, byVectors.labels, byVectors.fit.kernel().stretch);
      return scorer(byVectors.fit, text -> index.similarity(placeholders.applyFolded(text)));
    }
    return scorer(bySpelling, text -> new float[examples.size()]);
  }

  private Scorer scorer(Fit fit, Function<String, float[]> meaning) {
    return said -> {
      Optional<String> listed = listedUnder(shortened(said));
      if (listed.isPresent() && !listed.get().equals(REFUSE)) {
        return new Guess(listed.get(), 1, true);
      }
      String text = synonyms.apply(shortened(said));
      float[] similarity = spelling.similarity(placeholders.applyFolded(text));
      Guess guess =
          isUnlikeAll(similarity)
              ? bySpelling.guess(similarity, intents)
              : fit.guess(fit.kernel().blend(meaning.apply(text), similarity), intents);
      return listed.isPresent() ? guess.refused() : guess;
    };
  }

  /** True of empty text and of another script, whose vector means nothing. */
  private static boolean isUnlikeAll(float[] similarity) {
    return IntStream.range(0, similarity.length).allMatch(example -> similarity[example] == 0);
  }

  static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
  }
}
