package org.sayso.desktop.speech;

import com.google.gson.Gson;
import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;
import org.sayso.desktop.audio.Utterance;
import org.vosk.LibVosk;
import org.vosk.Model;
import org.vosk.Recognizer;

/** Vosk: a whole utterance in, its likeliest hypotheses out. */
final class Decoder implements AutoCloseable {
  /** Vosk's warnings quote the grammar, which is what is on the user's screen. */
  private static final int ERRORS_ONLY = -2;

  private static final int N_BEST = 8;

  private final Model model;
  private final Function findWord;

  /** Kept from one utterance to the next, as it gets faster with use. */
  private @Nullable Recognizer dictation;

  private int dictationRate;
  private double dictatedSeconds;

  Decoder(Path modelFolder) {
    try {
      LibVosk.vosk_set_log_level(ERRORS_ONLY);
      // The Java binding leaves this function out. Without the binding's class loader, JNA would
      // load a second copy of the library, which aborts the process as it exits.
      findWord =
          NativeLibrary.getInstance("vosk", LibVosk.class.getClassLoader())
              .getFunction("vosk_model_find_word");
      model = new Model(modelFolder.toString());
    } catch (LinkageError e) {
      throw new ServiceException(
          "speech recognition doesn't run on this system ("
              + System.getProperty("os.arch")
              + "); use --text",
          e);
    } catch (IOException e) {
      throw new BadInputException(
          modelFolder + ": the speech model is damaged; delete it and try again", e);
    }
  }

  boolean knows(String word) {
    return findWord.invokeInt(new Object[] {model, word}) >= 0;
  }

  /** The best hypothesis in the words of these phrases. It may be any sequence of them. */
  Hypothesis decodeWithGrammar(Collection<String> phrases, Utterance utterance) {
    return decodeWithGrammar(phrases, utterance, 1);
  }

  /** The same, with the sound played that many times as fast, and so higher. */
  Hypothesis decodeWithGrammar(Collection<String> phrases, Utterance utterance, double speed) {
    try (var recognizer =
        new Recognizer(
            model, (float) Math.rint(utterance.rate() * speed), new Gson().toJson(phrases))) {
      return decode(recognizer, 1, utterance.samples(), 0).get(0);
    }
  }

  /** Readings in any English words, best first. */
  List<Hypothesis> decodeFreely(Utterance utterance) {
    if (dictation == null || dictationRate != utterance.rate()) {
      closeDictation();
      try {
        dictation = new Recognizer(model, utterance.rate());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      dictationRate = utterance.rate();
      dictatedSeconds = 0;
    }
    short[] samples = utterance.samples();
    List<Hypothesis> hypotheses = decode(dictation, N_BEST, samples, dictatedSeconds);
    dictatedSeconds += (double) samples.length / dictationRate;
    return hypotheses;
  }

  private static List<Hypothesis> decode(
      Recognizer recognizer, int count, short[] samples, double start) {
    recognizer.setMaxAlternatives(count);
    recognizer.setWords(true);
    recognizer.acceptWaveForm(samples, samples.length);
    List<Hypothesis> hypotheses =
        Json.parse(recognizer.getFinalResult()).objects("alternatives").stream()
            .map(alternative -> hypothesis(alternative, start))
            .toList();
    return hypotheses.isEmpty() ? List.of(Hypothesis.SILENCE) : hypotheses;
  }

  private static Hypothesis hypothesis(Json alternative, double start) {
    return new Hypothesis(
        alternative.objects("result").stream()
            .map(
                word ->
                    new Hypothesis.Word(
                        word.string("word"),
                        word.get("start").getAsDouble() - start,
                        word.get("end").getAsDouble() - start))
            .toList(),
        alternative.get("confidence").getAsDouble());
  }

  private void closeDictation() {
    if (dictation != null) {
      dictation.close();
    }
  }

  @Override
  public void close() {
    closeDictation();
    model.close();
  }
}
