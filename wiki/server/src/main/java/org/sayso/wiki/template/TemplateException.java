package org.sayso.wiki.template;

/** A fault in one action. */
public final class TemplateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TemplateException(String reason) {
    super(reason, null, false, false);
  }
}
