package org.sayso.android.ui;

import android.os.Bundle;
import android.widget.EditText;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;

/** Four small tasks on real controls, one at a time. */
public final class PracticePage extends Page {
  private static final String STEP = "step";
  private static final int STEPS = 4;

  private int step;

  @Override
  protected void onCreate(@Nullable Bundle saved) {
    super.onCreate(saved);
    step = saved == null ? 0 : saved.getInt(STEP);
  }

  @Override
  protected void onSaveInstanceState(Bundle saved) {
    super.onSaveInstanceState(saved);
    saved.putInt(STEP, step);
  }

  @Override
  void draw() {
    if (step < STEPS) {
      heading(getString(R.string.practice_step, step + 1, STEPS));
    }
    switch (step) {
      case 0 -> {
        text(R.string.practice_tap);
        button(R.string.practice_begin, this::next);
      }
      case 1 -> {
        text(R.string.practice_switch);
        toggle(getText(R.string.practice_lamp), false, unused -> next());
      }
      case 2 -> {
        text(R.string.practice_type);
        EditText greeting = field(R.string.practice_greeting, "");
        greeting.requestFocus();
        button(
            R.string.practice_next,
            () -> {
              if (greeting.length() > 0) {
                next();
              } else {
                showStatus(getString(R.string.practice_type_first));
              }
            });
      }
      case 3 -> {
        text(R.string.practice_numbers);
        button("■", () -> showStatus(getString(R.string.practice_wrong_shape)));
        button("★", this::next);
      }
      default -> {
        text(R.string.practice_end);
        button(R.string.practice_finish, this::finish);
      }
    }
  }

  private void next() {
    step++;
    showStatus(getString(R.string.practice_right));
    redraw();
  }
}
