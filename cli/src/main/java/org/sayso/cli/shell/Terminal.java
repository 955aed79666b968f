package org.sayso.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The standard streams, in UTF-8, and the environment. */
public record Terminal(
    InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment) {
  /** A label is someone else's text, and must not be able to send the terminal commands. */
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  @SuppressWarnings("SystemOut")
  public static Terminal system() {
    return new Terminal(
        System.in,
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(System.err, true, UTF_8),
        System.getenv());
  }

  public void print(String text) {
    out.println(CONTROLS.matcher(text).replaceAll(" "));
  }

  public void print(JsonObject json) {
    out.println(json);
  }

  public void progress(String text) {
    err.println(CONTROLS.matcher(text).replaceAll(" "));
  }

  /** One line on standard error. */
  public void warn(String message) {
    progress("sayso: " + message.replace('\n', ' '));
  }

  /** An empty variable counts as unset. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }
}
