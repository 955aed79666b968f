package org.sayso.android.service;

import static java.util.stream.Collectors.toList;

import android.content.Intent;
import android.content.pm.PackageManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.core.text.Numbers;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** The system's dialler for emergency numbers, which works on a locked phone. */
final class EmergencyDialler {
  /** Android's action from version 10 on, and the one before it. */
  private static final List<String> ACTIONS =
      List.of("android.intent.action.DIAL_EMERGENCY", "com.android.phone.EmergencyDialer.DIAL");

  /** Anything shorter may be a number on the overlay. */
  private static final int MIN_WHOLE_NUMBER = 3;

  private final Phone phone;
  private final ButtonPresser buttons;
  private final Language language;
  private final Optional<Intent> intent;

  EmergencyDialler(Phone phone, ButtonPresser buttons, Language language) {
    this.phone = phone;
    this.buttons = buttons;
    this.language = language;
    PackageManager packages = phone.service().getPackageManager();
    intent =
        ACTIONS.stream()
            .map(Intent::new)
            .flatMap(
                action ->
                    packages
                        .queryIntentActivities(action, PackageManager.MATCH_SYSTEM_ONLY)
                        .stream()
                        .map(
                            found ->
                                new Intent(action)
                                    .setClassName(
                                        found.activityInfo.packageName, found.activityInfo.name)))
            .findFirst();
  }

  Outcome open() {
    if (!intent.isPresent()) {
      return new Outcome.NoMatch(PhonePhrase.SAY_CANNOT.in(language));
    }
    phone.start(new Intent(intent.get()));
    return prompt();
  }

  private Outcome prompt() {
    return LockScreen.asking(PhonePhrase.SAY_DIAL.in(language, PhonePhrase.DIAL.in(language)));
  }

  boolean isShowing(Scene scene) {
    return isOwn(scene.screen().packageName());
  }

  private boolean isOwn(String packageName) {
    return intent
        .map(Intent::getComponent)
        .filter(own -> own.getPackageName().equals(packageName))
        .isPresent();
  }

  /** The names of its buttons that show only a picture. */
  List<Overlay.Mark> labels(Scene scene) {
    return scene.controls().stream()
        .filter(control -> control.shape().isPicture() && !control.title().isEmpty())
        .filter(control -> isOwn(control.node().packageName()))
        .map(control -> new Overlay.Mark(control.title(), control.area()))
        .collect(toList());
  }

  /** On a locked phone, while it is showing. */
  Outcome hear(Words said) {
    if (language.grammar().is(Command.BACK, said)) {
      buttons.driver().perform(Action.Key.BACK);
      return Feedback.done(language.say(Reply.DONE));
    }
    if (!type(digitsIn(said))) {
      List<String> labels =
          new ArrayList<>(
              PhonePhrase.DIAL.is(said, language)
                  ? PhonePhrase.DIAL.wordings(language)
                  : List.of(said.source()));
      language.grammar().parse(said).stream()
          .filter(parsed -> parsed.command() == Command.TAP)
          .forEach(parsed -> labels.add(parsed.get(Slot.TARGET).source()));
      buttons.pressLabelled(labels, this::isOwn);
    }
    return prompt();
  }

  /** On an unlocked phone, where the engine does all else: "nine one one" in one breath. */
  Optional<Outcome> typeWholeNumber(Words said) {
    String digits = digitsIn(said);
    return digits.length() >= MIN_WHOLE_NUMBER && isShowing(buttons.scene()) && type(digits)
        ? Optional.of(prompt())
        : Optional.empty();
  }

  private String digitsIn(Words said) {
    String joined = String.join("", language.numbers().toDigits(said.folded()));
    return Numbers.isDigits(joined) ? joined : "";
  }

  private boolean type(String digits) {
    for (int at = 0; at < digits.length(); at++) {
      Scene scene = buttons.scene();
      Optional<UiElement> key = ButtonPresser.digitKey(scene, digits.charAt(at), this::isOwn);
      if (!key.isPresent()) {
        return false;
      }
      buttons.press(key.get(), scene);
    }
    return !digits.isEmpty();
  }
}
