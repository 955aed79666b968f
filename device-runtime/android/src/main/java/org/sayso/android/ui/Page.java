package org.sayso.android.ui;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.Intent;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.widget.CompoundButton;
import android.widget.EditText;
import android.widget.TextView;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;
import org.sayso.android.service.ListeningLoop;
import org.sayso.android.service.SaysoService;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.UserPreferences;

/**
 * A screen that is one scrolling column of plain, labelled views, which is all that voice control,
 * TalkBack and large type need.
 */
abstract class Page extends Activity {
  private static final Executor FILES_AND_NETWORK = Executors.newCachedThreadPool();

  /** Adds the page's views. Called whenever it comes to the front, and after each change. */
  abstract void draw();

  @Override
  protected void onCreate(@Nullable Bundle saved) {
    super.onCreate(saved);
    setContentView(R.layout.page);
    TextView title = findViewById(R.id.title);
    title.setText(getTitle());
    ApiCompat.markAsHeading(title);
  }

  @Override
  protected void onResume() {
    super.onResume();
    redraw();
  }

  void redraw() {
    column().removeAllViews();
    draw();
  }

  HomeFolder home() {
    return new HomeFolder(this);
  }

  void open(Class<? extends Page> page) {
    startActivity(new Intent(this, page));
  }

  /** Lets the service apply what has changed. */
  void reloadService() {
    SaysoService.running().ifPresent(ListeningLoop::reload);
  }

  /** Shows a line that stays in view, and that TalkBack reads out. */
  void showStatus(String status) {
    TextView line = findViewById(R.id.status);
    line.setText(status);
    line.setVisibility(status.isEmpty() ? View.GONE : View.VISIBLE);
  }

  /** Does slow work off the main thread. A failure is shown, and {@code then} doesn't run. */
  <T> void inBackground(Supplier<T> work, Consumer<T> then) {
    FILES_AND_NETWORK.execute(
        () -> {
          Runnable next;
          try {
            T result = work.get();
            next = () -> then.accept(result);
          } catch (RuntimeException e) {
            Failures.log(e);
            next = () -> showStatus(Failures.message(e).orElse(getString(R.string.failed)));
          }
          Runnable shown = next;
          runOnUiThread(
              () -> {
                if (!isDestroyed()) {
                  Failures.runLogged(shown);
                }
              });
        });
  }

  /** Replaces the page's views with those that {@code draw} adds for what was loaded. */
  <T> void load(Supplier<T> work, Consumer<T> draw) {
    inBackground(
        work,
        loaded -> {
          column().removeAllViews();
          draw.accept(loaded);
        });
  }

  /** Makes a slow change, shows the status that it returns, and draws the page anew. */
  void change(Supplier<String> work) {
    showStatus(getString(R.string.working));
    inBackground(
        work,
        status -> {
          showStatus(status);
          redraw();
        });
  }

  void change(int status, Runnable work) {
    change(
        () -> {
          work.run();
          return getString(status);
        });
  }

  void confirm(String question, int yes, Runnable then) {
    new AlertDialog.Builder(this)
        .setMessage(question)
        .setPositiveButton(yes, (dialog, which) -> then.run())
        .setNegativeButton(android.R.string.cancel, null)
        .show();
  }

  void heading(CharSequence words) {
    ApiCompat.markAsHeading(add(R.layout.heading, words));
  }

  void heading(int words) {
    heading(getText(words));
  }

  void text(CharSequence words) {
    add(R.layout.text, words);
  }

  void text(int words) {
    text(getText(words));
  }

  void button(CharSequence label, Runnable action) {
    add(R.layout.button, label).setOnClickListener(unused -> Failures.runLogged(action));
  }

  void button(int label, Runnable action) {
    button(getText(label), action);
  }

  CompoundButton toggle(CharSequence label, boolean on, Consumer<Boolean> changed) {
    var toggle = (CompoundButton) add(R.layout.toggle, label);
    toggle.setChecked(on);
    toggle.setOnCheckedChangeListener(
        (unused, now) -> Failures.runLogged(() -> changed.accept(now)));
    return toggle;
  }

  void toggle(int label, UserPreferences.Option option) {
    var preferences = new UserPreferences(this);
    toggle(
        getText(label),
        preferences.isOn(option),
        on -> {
          preferences.set(option, on);
          reloadService();
        });
  }

  /** The label stands above it, and stays there once the hint is typed over. */
  EditText field(int label, String text) {
    TextView above = add(R.layout.text, getText(label));
    var field = (EditText) add(R.layout.field, text);
    field.setId(View.generateViewId());
    above.setLabelFor(field.getId());
    return field;
  }

  private TextView add(int layout, CharSequence words) {
    var view = (TextView) getLayoutInflater().inflate(layout, column(), false);
    view.setText(words);
    column().addView(view);
    return view;
  }

  private ViewGroup column() {
    return findViewById(R.id.column);
  }
}
