package org.sayso.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.gson.JsonParser;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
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
    long[] tokens = tokenizer.tokenize(text, MAX_TOKENS);
    long[] everyToken = new long[tokens.length];
    Arrays.fill(everyToken, 1);
    try (OnnxTensor ids = row(tokens);
        OnnxTensor mask = row(everyToken);
        OnnxTensor types = row(new long[tokens.length]);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
      var states = (OnnxTensor) result.get(0);
      // CLS pooling: the first token's state stands for the sentence.
      float[] vector = new float[(int) states.getInfo().getShape()[2]];
      states.getFloatBuffer().get(vector);
      return ofLengthOne(vector);
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  private OnnxTensor row(long[] values) throws OrtException {
    return OnnxTensor.createTensor(environment, new long[][] {values});
  }

  private static float[] ofLengthOne(float[] vector) {
    double squares = 0;
    for (float value : vector) {
      squares += value * value;
    }
    float length = (float) Math.sqrt(squares);
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= length;
    }
    return vector;
  }
}
