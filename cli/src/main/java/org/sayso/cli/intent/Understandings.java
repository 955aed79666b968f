package org.sayso.cli.intent;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.StringJoiner;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.core.intent.Guess;
import org.sayso.engine.intent.Understanding;

/** Words what {@code sayso intent} found, for a script and for a person. */
final class Understandings {
  private static final int DECIMALS = 3;

  private Understandings() {}

  static Result result(Understanding understood) {
    Guess guess = understood.guess();
    var slots = new JsonObject();
    understood.slots().forEach((slot, value) -> slots.add(slot.toString(), json(value)));
    var json = new JsonObject();
    json.addProperty("intent", guess.intent().orElse(null));
    json.addProperty("best", guess.best());
    json.add("confidence", json(guess.confidence()));
    json.add("slots", slots);
    understood.missing().ifPresent(slot -> json.addProperty("missing", slot.toString()));
    if (!guess.accepted()) {
      return new Result(Exit.NOTHING_DONE, json, "No intent. The nearest is " + guess.best() + ".");
    }
    var text =
        new StringJoiner("\n").add(guess.best() + " (confidence " + json.get("confidence") + ")");
    slots.asMap().forEach((slot, value) -> text.add("  " + slot + ": " + value.getAsString()));
    understood
        .missing()
        .ifPresent(slot -> text.add("  " + slot + " is missing, and would be asked for"));
    return Result.done(json, text.toString());
  }

  private static JsonPrimitive json(Object value) {
    if (value instanceof Number number) {
      BigDecimal plain =
          new BigDecimal(number.toString())
              .setScale(DECIMALS, RoundingMode.HALF_UP)
              .stripTrailingZeros();
      return new JsonPrimitive(
          plain.setScale(Math.max(0, plain.scale()), RoundingMode.UNNECESSARY));
    }
    if (value instanceof LocalDateTime time) {
      return new JsonPrimitive(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time));
    }
    return value instanceof Boolean flag
        ? new JsonPrimitive(flag)
        : new JsonPrimitive(value.toString());
  }
}
