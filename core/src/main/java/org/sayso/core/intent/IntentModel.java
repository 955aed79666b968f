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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Folding;
import org.sayso.core.text.SentenceEncoder;

/**
 * A fitted intent classifier; see {@link Kernel} for the method. Several threads may use it at
 * once.
 *
 * <p>Its file holds, in order: a magic string with the format's version, the intents, the known
 * phrases, two tables of rewrites, the examples, their weights by spelling and then, in a model
 * fitted with the encoder, their vectors and their weights by meaning. Changing {@link NGrams} or
 * {@link Kernel} changes what the weights mean, and so needs a new version.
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

  /** Refusals are so varied that a sentence must lead only this share of their score. */
  private static final double REFUSAL_SHARE = 0.7;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Meaning(MeaningIndex index, float[][] weights) {}

  private final List<String> intents;
  private final NavigableMap<String, String> intentByPhrase;
  private final Rewrites synonyms;
  final Rewrites placeholders;
  final List<String> examples;
  private final SpellingIndex spelling;
  private final float[][] weights;
  private final @Nullable Meaning meaning;

  private IntentModel(Corpus corpus, @Nullable SentenceEncoder encoder) {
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
    weights =
        Kernel.SPELLING.fit(i -> spelling.similarity(examples.get(i)), labels, intents.size());
    meaning = encoder == null ? null : fitMeaning(labelled, labels, encoder);
  }

  private Meaning fitMeaning(List<Corpus.Example> labelled, int[] labels, SentenceEncoder encoder) {
    List<float[]> vectors =
        labelled.stream().map(example -> encoder.encode(example.text())).collect(toList());
    MeaningIndex index = MeaningIndex.of(vectors);
    return new Meaning(
        index,
        Kernel.MEANING.fit(
            i ->
                Kernel.blend(
                    index.similarity(vectors.get(i)), spelling.similarity(examples.get(i))),
            labels,
            intents.size()));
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
    weights = ModelIo.readTable(in, examples.size(), intents.size());
    meaning =
        in.available() == 0
            ? null
            : new Meaning(
                MeaningIndex.read(in, examples.size()),
                ModelIo.readTable(in, examples.size(), intents.size()));
  }

  /** With an encoder, the model can classify both with it and without it. */
  public static IntentModel fit(Corpus corpus, @Nullable SentenceEncoder encoder) {
    return new IntentModel(corpus, encoder);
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
      ModelIo.writeTable(out, weights);
      if (meaning != null) {
        meaning.index.write(out);
        ModelIo.writeTable(out, meaning.weights);
      }
    } catch (UTFDataFormatException e) {
      throw new BadInputException("an id or a synonym is too long for a model, at over 64 KB", e);
    } catch (IOException e) {
      throw new UncheckedIOException("writing to memory can't fail", e);
    }
    return bytes.toByteArray();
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

  /** By spelling alone. */
  public Guess classify(String text) {
    return classify(text, null);
  }

  /** The encoder is used if the model was fitted with one. */
  public Guess classify(String said, @Nullable SentenceEncoder encoder) {
    Optional<String> listed = listedUnder(shortened(said));
    if (listed.isPresent() && !listed.get().equals(REFUSE)) {
      return new Guess(listed.get(), 1, true);
    }
    String text = synonyms.apply(shortened(said));
    float[] similarity = spelling.similarity(placeholders.applyFolded(text));
    Guess guess =
        encoder == null || meaning == null || isUnlikeAll(similarity)
            ? guess(Kernel.SPELLING, similarity, weights)
            : guess(
                Kernel.MEANING,
                Kernel.blend(meaning.index.similarity(encoder.encode(text)), similarity),
                meaning.weights);
    return listed.isPresent() ? guess.refused() : guess;
  }

  /** True of empty text and of another script, for which the encoder's vector means nothing. */
  private static boolean isUnlikeAll(float[] similarity) {
    return IntStream.range(0, similarity.length).allMatch(example -> similarity[example] == 0);
  }

  private Guess guess(Kernel kernel, float[] similarity, float[][] weights) {
    float[] scores = kernel.scores(similarity, weights);
    int refusal = intents.indexOf(REFUSE);
    int best = refusal == 0 ? 1 : 0;
    for (int intent = 0; intent < scores.length; intent++) {
      if (intent != refusal && scores[intent] > scores[best]) {
        best = intent;
      }
    }
    double lead = scores[best] - (refusal < 0 ? 0 : REFUSAL_SHARE * scores[refusal]);
    return new Guess(
        intents.get(best),
        Math.max(0, Math.min(1, lead)),
        refusal < 0
            ? lead >= kernel.minScore
            : scores[best] >= kernel.minScoreWithRefusals && lead >= kernel.minLead);
  }

  static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
  }
}
