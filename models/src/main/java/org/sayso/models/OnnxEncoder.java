package org.sayso.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.gson.JsonParser;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.SentenceEncoder;

/** BGE-small, quantised. Several threads may use it at once; each call keeps to its own thread. */
public final class OnnxEncoder implements SentenceEncoder {
  private static final String MODEL = "/bge-small-en-v1.5-q";
  private static final int MAX_TOKENS = 256;

  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final WordPiece tokenizer;

  private static final class Shared {
    static final OnnxEncoder ENCODER = new OnnxEncoder();
  }

  /** Loaded on first use, and kept for the life of the process. */
  public static SentenceEncoder shared() {
    return text -> ifAvailable().orElseThrow(OnnxEncoder::unsupported).encode(text);
  }

  private static ServiceException unsupported() {
    return new ServiceException(
        "the sentence encoder doesn't run on this system (" + System.getProperty("os.arch") + ")");
  }

  /** Loads it now. Empty on a platform for which ONNX Runtime has no library. */
  public static Optional<SentenceEncoder> ifAvailable() {
    try {
      return Optional.of(Shared.ENCODER);
    } catch (LinkageError unsupported) {
      return Optional.empty();
    }
  }

  private OnnxEncoder() {
    try (var options = new OrtSession.SessionOptions()) {
      environment.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      session =
          environment.createSession(Bytes.ofResource(OnnxEncoder.class, MODEL + ".onnx"), options);
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
    Map<String, Integer> ids = new HashMap<>();
    JsonParser.parseString(
            new String(Bytes.ofResource(OnnxEncoder.class, MODEL + "-tokenizer.json"), UTF_8))
        .getAsJsonObject()
        .getAsJsonObject("model")
        .getAsJsonObject("vocab")
        .asMap()
        .forEach((piece, id) -> ids.put(piece, id.getAsInt()));
    tokenizer = new WordPiece(ids);
  }

  @Override
  public float[] encode(String text) {
    // CLS pooling: the first token's state stands for the sentence.
    return Vectors.ofLengthOne(states(tokenizer.tokenize(text, MAX_TOKENS))[0][0]);
  }

  /** In the order of their ids. */
  List<String> vocabulary() {
    return tokenizer.vocabulary();
  }

  /** Each piece of the vocabulary as if it were a whole sentence, with mean pooling. */
  List<float[]> encodePieces(List<String> pieces) {
    return Arrays.stream(states(pieces.stream().map(tokenizer::alone).toArray(long[][]::new)))
        .map(states -> Vectors.mean(List.of(states)))
        .toList();
  }

  /** The last layer's state for each token of each sentence. They must be of one length. */
  private float[][][] states(long[]... sentences) {
    long[][] everyToken = new long[sentences.length][sentences[0].length];
    Arrays.stream(everyToken).forEach(row -> Arrays.fill(row, 1));
    try (OnnxTensor ids = OnnxTensor.createTensor(environment, sentences);
        OnnxTensor mask = OnnxTensor.createTensor(environment, everyToken);
        OnnxTensor types =
            OnnxTensor.createTensor(environment, new long[sentences.length][sentences[0].length]);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
      return (float[][][]) result.get(0).getValue();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }
}
