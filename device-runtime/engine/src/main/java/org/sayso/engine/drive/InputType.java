package org.sayso.engine.drive;

/**
 * What a text field says that it takes.
 *
 * @param layout how it wants a date written, such as "dd/mm/yyyy"; other text is ignored
 */
public record InputType(Kind kind, String layout) {
  public static final InputType UNKNOWN = new InputType(Kind.UNKNOWN, "");

  /** The kinds that differ in how words are written into them. */
  public enum Kind {
    /** The display doesn't tell, as in a dump. */
    UNKNOWN,
    /** One line of any text. */
    TEXT,
    MULTILINE,
    PHONE,
    NUMBER,
    EMAIL,
    URL,
    DATE,
    TIME,
    /** Both, as "2001-02-03T09:30". */
    DATE_TIME
  }
}
