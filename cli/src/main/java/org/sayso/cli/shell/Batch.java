package org.sayso.cli.shell;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;

/** {@code --batch}: a JSON object a line in, and a result with the same id out. */
public final class Batch {
  public static final String HELP =
      "Read one JSON object a line from standard input, and print one result a line.";

  private Batch() {}

  public static Result run(Terminal terminal, Function<Json, Result> command) {
    var lines = new InputLines(terminal.in());
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      terminal.print(answer(line.get(), command));
    }
    return Result.alreadyShown(Exit.DONE);
  }

  private static JsonObject answer(String line, Function<Json, Result> command) {
    var answer = new JsonObject();
    answer.add("id", JsonNull.INSTANCE);
    try {
      Json inputs = Json.parse(InputLines.check(line));
      answer.add("id", inputs.get("id"));
      command.apply(inputs).json().asMap().forEach(answer::add);
    } catch (BadInputException | ServiceException | InvalidPathException e) {
      answer.addProperty("outcome", "error");
      answer.addProperty("message", e.getMessage());
    }
    return answer;
  }
}
