package org.sayso.lexicon.intent;

import java.util.List;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.Corpus;
import org.sayso.core.intent.IntentModel;
import org.sayso.models.OnnxEncoder;

/** Makes a pack's {@link IntentModel#FILE_NAME}. */
public final class IntentCompiler {
  private IntentCompiler() {}

  /** Takes all of a locale's files, number words included. The same files give the same bytes. */
  public static byte[] compile(List<AvaFile> files) {
    return IntentModel.fit(Corpus.ofPack(files), null).toBytes();
  }

  /**
   * The built-in model: what {@link #compile} gives, followed by the part for the encoder. That
   * part may differ in its last digits from one kind of processor to another.
   */
  public static byte[] compileWithEncoder(List<AvaFile> files) {
    return IntentModel.fit(Corpus.ofPack(files), OnnxEncoder.shared()).toBytes();
  }
}
