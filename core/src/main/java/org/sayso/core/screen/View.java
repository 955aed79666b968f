package org.sayso.core.screen;

import java.util.regex.Pattern;

/**
 * What Android reports about one view, apart from its place in the tree. A missing string is empty.
 *
 * @param index the view's place among its parent's children, hidden ones included
 * @param traits bits of {@link Trait}
 */
public record View(
    String className,
    String resourceId,
    String text,
    String description,
    String hint,
    Bounds bounds,
    int index,
    int traits) {
  private static final Pattern MASK = Pattern.compile("[•●·*]*");

  /** A password that arrives unmasked is dropped here, so that no other code can leak it. */
  public View {
    boolean holdsPassword =
        (traits & Trait.PASSWORD.bit()) != 0
            && (traits & Trait.SHOWING_HINT.bit()) == 0
            && !text.equals(hint);
    if (holdsPassword && !MASK.matcher(text).matches()) {
      // Some apps repeat the password as the description.
      if (description.equals(text)) {
        description = "";
      }
      text = "";
    }
  }

  public boolean is(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  /** Decided by class alone, because a dump has no such attribute and must hash like a phone. */
  public boolean isEditable() {
    return Role.FIELD.isEndingOf(className);
  }

  /** Whether this is an empty field that reports its hint as its text. */
  public boolean showsHint() {
    return is(Trait.SHOWING_HINT) || text.equals(hint);
  }

  /** The class without its package. */
  public String simpleClassName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** {@code send} for {@code org.example:id/send}. */
  public String idName() {
    return resourceId.substring(resourceId.lastIndexOf('/') + 1);
  }

  /** Whether Android chose the id, as it does for the buttons of any dialog. */
  public boolean hasPlatformId() {
    return resourceId.startsWith("android:");
  }

  public boolean hasLabel() {
    return !ownLabel().trim().isEmpty();
  }

  /** The description, else the text. */
  public String ownLabel() {
    return description.trim().isEmpty() ? text : description;
  }
}
