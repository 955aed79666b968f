package org.sayso.engine.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.edit.Editor;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;

/** Edits a field, reads it back, and replies with what it then shows. */
final class EditRunner {
  private final DriverSession driver;
  private final TextFields fields;

  EditRunner(DriverSession driver, TextFields fields) {
    this.driver = driver;
    this.fields = fields;
  }

  /** Scrolls to the field or else back, and has {@code next} take the step that follows. */
  Outcome find(Plan.FindField plan, Function<Proposal, Outcome> next) {
    var scroller = new Scroller(driver, node -> isTheSameContainer(node, plan.form()));
    List<Direction> ways =
        plan.upFirst() ? List.of(Direction.UP, Direction.DOWN) : Scroller.DOWN_THEN_UP;
    List<Outcome.Step> steps = new ArrayList<>();
    BooleanSupplier found = () -> plan.found().test(driver.scene());
    boolean finished =
        scroller.search(ways, steps, found)
            && (found.getAsBoolean()
                || scroller.search(ways, steps, () -> plan.back().test(driver.scene())));
    return (finished
            ? next.apply(plan.then().apply(driver.scene()))
            : driver.refuse(Reply.CANCELLED))
        .after(steps);
  }

  private static boolean isTheSameContainer(Node a, Node b) {
    return a.depth() == b.depth()
        && a.view().index() == b.view().index()
        && a.view().className().equals(b.view().className());
  }

  Outcome edit(Plan.Edit edit) {
    Screen before = driver.scene().screen();
    Node field = edit.field();
    Outcome.Acted acted = driver.perform(edit.action());
    Editor editor = edit.editor();
    if (cannotAnswer(before)) {
      Optional.ofNullable(editor).ifPresent(kept -> fields.keep(before, field, kept));
      return acted;
    }
    Action action = edit.action().first();
    String wanted =
        action instanceof Action.SetText set ? set.text() : ((Action.Append) action).text();
    // What may have been a hint may have been text, and then it is still there.
    String appended = action instanceof Action.Append ? field.view().text() + wanted : wanted;
    Predicate<String> taken =
        text ->
            text.equals(wanted)
                || (!text.equals(contentOf(field))
                    && (keeps(text, wanted) || keeps(text, appended)));
    driver.await(() -> textOf(field, wanted).map(taken::test).orElse(true));
    String shown = textOf(field, wanted).orElse(null);
    if (shown == null) {
      return new Outcome.Acted(say(Reply.FIELD_GONE), acted.steps());
    }
    boolean refused = !taken.test(shown) && shown.equals(contentOf(field));
    if (editor != null && !refused) {
      editor.settle(shown);
      fields.keep(before, field, editor);
    }
    if (shown.equals(wanted)) {
      return acted;
    }

    String content = say(shown.isEmpty() ? Reply.FIELD_EMPTY : Reply.EDITED, shown);
    // A recording shows what its crawler typed, whatever is typed now.
    if (taken.test(shown) || !driver.isLive()) {
      return new Outcome.Acted(content, acted.steps());
    }
    return new Outcome.Stopped(
        shown.isEmpty() ? say(Reply.FIELD_EMPTIED) : say(Reply.FIELD_ALTERED, shown),
        acted.steps());
  }

  /** Only the length of a password is read back, where the field shows a dot for each character. */
  Outcome edit(Plan.EditSecret edit) {
    Screen before = driver.scene().screen();
    Node field = edit.field();
    int length = contentOf(field).length();
    for (Action action : edit.action().actions()) {
      if (action instanceof Action.Append append) {
        length += append.text().length();
      } else if (!(action instanceof Action.Focus)) {
        length = action instanceof Action.SetText ? 0 : Math.max(0, length - 1);
      }
    }
    Outcome.Acted acted = driver.perform(edit.action());
    Optional<Integer> shown = textOf(field, "").map(String::length);
    if (cannotAnswer(before) || shown.equals(Optional.of(length))) {
      return acted;
    }
    return shown.orElse(0) == 0 || (contentOf(field).isEmpty() && shown.get() > length)
        ? new Outcome.Acted(say(Reply.SECRET_UNSEEN), acted.steps())
        : new Outcome.Stopped(say(Reply.SECRET_ALTERED), acted.steps());
  }

  /** A saved screen stays as it is, so the reply says what a phone would show. */
  private boolean cannotAnswer(Screen before) {
    return !driver.isLive() && driver.scene().screen() == before;
  }

  /** Nothing if the field is gone. An empty field may report its hint. */
  private Optional<String> textOf(Node field, String wanted) {
    Scene scene = driver.scene();
    return TextFields.findAgain(field, scene.screen())
        .map(
            now ->
                now.view().text().equals(wanted)
                    ? wanted
                    : wanted.isEmpty() && fields.mayShowAHint(scene, now) ? "" : contentOf(now));
  }

  private static String contentOf(Node field) {
    return field.view().showsHint() ? "" : field.view().text();
  }

  /** Whether the field has all of the text, if with other case, other spacing or added marks. */
  private static boolean keeps(String shown, String wanted) {
    String needed =
        wanted.replaceAll("[ \\t\\u00a0]", "").replaceAll("\n+", "\n").toLowerCase(Locale.ROOT);
    int at = 0;
    for (char c : shown.toLowerCase(Locale.ROOT).toCharArray()) {
      if (at < needed.length() && c == needed.charAt(at)) {
        at++;
      } else if (Character.isLetterOrDigit(c)) {
        return false;
      }
    }
    return at == needed.length();
  }

  private String say(Reply reply, Object... values) {
    return driver.language().say(reply, values);
  }
}
