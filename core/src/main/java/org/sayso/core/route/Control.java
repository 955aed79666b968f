package org.sayso.core.route;

import com.google.gson.annotations.SerializedName;
import java.util.stream.Stream;
import org.sayso.core.io.Json;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.text.Folding;

/**
 * Something to tap, as a route knows it. The components' names are those of its stored JSON.
 *
 * @param key the same on each visit, whatever value the control shows
 * @param detail the words on it after the label: a summary, or a setting's value
 * @param heading of the section that it is in
 * @param list what all rows of its list share; empty if it is in none, or in a plain menu
 * @param risky it may delete, pay, send, call or sign out
 */
public record Control(
    String key,
    Kind kind,
    String label,
    String detail,
    String heading,
    @SerializedName("id") String idName,
    String list,
    boolean scrolls,
    boolean risky) {
  /** What a tap on it is for. */
  public enum Kind {
    BUTTON,
    TAB,
    SWITCH,
    OPTION
  }

  public boolean isChoice() {
    return kind == Kind.SWITCH || kind == Kind.OPTION;
  }

  /** "OK" and "Save", and in any language the button that Android gives a dialog for them. */
  public boolean commits() {
    return !isChoice()
        && (ControlWords.COMMIT.is(Folding.words(label))
            || (idName.equals("button1") && !ControlWords.returns(label) && !namesAnAction()));
  }

  /** Whether its label starts with a verb such as "Add" or "Start", or an icon's id has one. */
  boolean namesAnAction() {
    return label.isEmpty()
        ? ControlWords.ACTION_VERB.isIn(Folding.idWords(idName))
        : ControlWords.ACTION_VERB.starts(Folding.words(label));
  }

  /** Its label, or the words of its id. */
  public String name() {
    return label.isEmpty() ? String.join(" ", Folding.idWords(idName)) : label;
  }

  /** All the words on it. */
  public String text() {
    return (label + " " + detail).trim();
  }

  /** A setting's value is its user's own business. */
  public Control withoutDetail() {
    return new Control(key, kind, label, "", heading, idName, list, scrolls, risky);
  }

  /** A kind from a later release is taken for a switch, which no route passes through. */
  static Control fromJson(Json json) {
    String name = json.string("kind");
    Kind kind =
        Stream.of(Kind.values())
            .filter(known -> known.name().equals(name))
            .findFirst()
            .orElse(Kind.SWITCH);
    return new Control(
        json.string("key"),
        kind,
        json.string("label", ""),
        json.string("detail", ""),
        json.string("heading", ""),
        json.string("id", ""),
        json.string("list", ""),
        json.flag("scrolls", false),
        json.flag("risky", true));
  }
}
