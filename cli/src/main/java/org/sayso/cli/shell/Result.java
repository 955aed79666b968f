package org.sayso.cli.shell;

import com.google.gson.JsonObject;

/** What a command has to say, for a script and for a person. */
public record Result(Exit exit, JsonObject json, String text) {
  public static Result done(JsonObject json, String text) {
    return new Result(Exit.DONE, json, text);
  }
}
