package org.sayso.android.drive;

import android.os.Bundle;
import android.view.accessibility.AccessibilityNodeInfo;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.PhonePhrase;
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

  boolean set(AccessibilityNodeInfo field, String text, int selectionStart, int selectionEnd) {
    focus(field);
    var content = new Bundle();
    content.putCharSequence(AccessibilityNodeInfo.ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE, text);
    if (!field.performAction(AccessibilityNodeInfo.ACTION_SET_TEXT, content)) {
      return false;
    }
    typed = field.isPassword() ? text : "";
    typedInto = field.isPassword() ? field : null;
    var selection = new Bundle();
    selection.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_START_INT, selectionStart);
    selection.putInt(AccessibilityNodeInfo.ACTION_ARGUMENT_SELECTION_END_INT, selectionEnd);
    // Refused when the selection is there already.
    field.performAction(AccessibilityNodeInfo.ACTION_SET_SELECTION, selection);
    return true;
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
