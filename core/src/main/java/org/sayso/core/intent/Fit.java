package org.sayso.core.intent;

import java.util.List;

/** The weights that one kernel was fitted to, which are a way to tell a sentence's intent. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Fit(Kernel kernel, float[][] weights) {
  /** Refusals are so varied that a sentence must lead only this share of their score. */
  private static final double REFUSAL_SHARE = 0.7;

  Guess guess(float[] similarity, List<String> intents) {
    float[] scores = kernel.scores(similarity, weights);
    int refusal = intents.indexOf(IntentModel.REFUSE);
    int best = refusal == 0 ? 1 : 0;
    for (int intent = 0; intent < scores.length; intent++) {
      if (intent != refusal && scores[intent] > scores[best]) {
        best = intent;
      }
    }
    double lead = scores[best] - (refusal < 0 ? 0 : REFUSAL_SHARE * scores[refusal]);
    Kernel.Calibration needed = kernel.calibration;
    return new Guess(
        intents.get(best),
        Math.max(0, Math.min(1, needed.confidence() * lead)),
        refusal < 0
            ? lead >= needed.minScore()
            : scores[best] >= needed.minScoreWithRefusals() && lead >= needed.minLead());
  }
}
