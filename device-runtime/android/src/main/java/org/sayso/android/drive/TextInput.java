package org.sayso.android.drive;

import android.os.Bundle;
import android.text.SpannableStringBuilder;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.inputmethod.EditorInfo;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.TextChange;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.language.Language;

/** Puts text into fields. Android can only replace a field's whole text. */
final class TextInput {
  private final Language language;

  /** A password can't be read back, so what Sayso typed is kept while its field is on screen. */
  private String typed = "";

  private @Nullable AccessibilityNodeInfo typedInto;

  TextInput(Language language) {
    this.language = language;
  }

  static boolean focus(AccessibilityNodeInfo field) {
    return field.isFocused() || field.performAction(AccessibilityNodeInfo.ACTION_FOCUS);
  }

  /** Changes only what differs in the field's own text, which keeps the styles of the rest. */
  boolean edit(AccessibilityNodeInfo field, Action.SetText edit) {
    if (field.isPassword() || field.isShowingHintText() || field.getText() == null) {
      return set(field, edit.text(), edit.selectionStart(), edit.selectionEnd());
    }
    var styled = new SpannableStringBuilder(field.getText());
    var change = TextChange.between(styled.toString(), edit);
    if (change.isEmpty()) {
      focus(field);
      return select(field, edit.selectionStart(), edit.selectionEnd())
          || edit.selectionStart() == edit.selectionEnd();
    }
    styled.replace(change.start(), change.end(), change.inserted());
    return set(field, styled, edit.selectionStart(), edit.selectionEnd());
  }

  static InputType inputTypeOf(AccessibilityNodeInfo field) {
    int type = field.getInputType();
    int variation = type & EditorInfo.TYPE_MASK_VARIATION;
    InputType.Kind kind =
        switch (type & EditorInfo.TYPE_MASK_CLASS) {
          case EditorInfo.TYPE_CLASS_NUMBER -> InputType.Kind.NUMBER;
          case EditorInfo.TYPE_CLASS_PHONE -> InputType.Kind.PHONE;
          case EditorInfo.TYPE_CLASS_DATETIME ->
              variation == EditorInfo.TYPE_DATETIME_VARIATION_TIME
                  ? InputType.Kind.TIME
                  : InputType.Kind.DATE;
          case EditorInfo.TYPE_CLASS_TEXT ->
              switch (variation) {
                case EditorInfo.TYPE_TEXT_VARIATION_EMAIL_ADDRESS,
                    EditorInfo.TYPE_TEXT_VARIATION_WEB_EMAIL_ADDRESS ->
                    InputType.Kind.EMAIL;
                // Not URL, even if it says so: a browser's address bar also takes searches.
                default -> field.isMultiLine() ? InputType.Kind.MULTILINE : InputType.Kind.TEXT;
              };
          default -> InputType.Kind.UNKNOWN;
        };
    return new InputType(kind, "");
  }

  private boolean set(
      AccessibilityNodeInfo field, CharSequence text, int selectionStart, int selectionEnd) {
    focus(field);
    var content = new Bundle();
    content.putCharSequence(AccessibilityNodeInfo.ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE, text);
    if (!field.performAction(AccessibilityNodeInfo.ACTION_SET_TEXT, content)) {
      return false;
    }
    typed = field.isPassword() ? text.toString() : "";
    typedInto = field.isPassword() ? field : null;
    select(field, selectionStart, selectionEnd);
    return true;
  }

  private static boolean select(AccessibilityNodeInfo field, int selectionStart, int selectionEnd) {
    var selection = new Bundle();
    selection.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_START_INT, selectionStart);
    selection.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_END_INT, selectionEnd);
    // Refused when the selection is there already.
    return field.performAction(AccessibilityNodeInfo.ACTION_SET_SELECTION, selection)
        || (field.getTextSelectionStart() == selectionStart
            && field.getTextSelectionEnd() == selectionEnd);
  }

  boolean append(AccessibilityNodeInfo field, String more) {
    return setWithCursorAtEnd(field, textOf(field) + more);
  }

  boolean backspace(AccessibilityNodeInfo field) {
    String text = textOf(field);
    return text.isEmpty()
        || setWithCursorAtEnd(field, text.substring(0, text.offsetByCodePoints(text.length(), -1)));
  }

  private boolean setWithCursorAtEnd(AccessibilityNodeInfo field, String text) {
    return set(field, text, text.length(), text.length());
  }

  private String textOf(AccessibilityNodeInfo field) {
    String shown = field.isShowingHintText() ? "" : TreeCopy.text(field.getText());
    if (!field.isPassword() || shown.isEmpty()) {
      return shown;
    }
    if (!field.equals(typedInto) || shown.length() != typed.length()) {
      throw new UnsupportedActionException(PhonePhrase.SAY_CLEAR_FIRST.in(language));
    }
    return typed;
  }

  void forgetUnlessIn(CapturedScreen reading) {
    if (typedInto != null && !reading.handles().contains(typedInto)) {
      typed = "";
      typedInto = null;
    }
  }
}
