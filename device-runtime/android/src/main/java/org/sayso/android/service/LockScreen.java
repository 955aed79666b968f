package org.sayso.android.service;

import android.content.Intent;
import android.os.PowerManager;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;

/** All that a locked phone obeys: waking, the PIN pad and the emergency dialler. */
final class LockScreen {
  private static final String SYSTEM_UI = "com.android.systemui";
  private static final int KEYS = 10;

  private final Phone phone;
  private final ButtonPresser buttons;
  private final EmergencyDialler dialler;
  private final Language language;

  /**
   * The first ten stand for the keys 0 to 9. None has one digit, so saying the PIN itself presses
   * nothing, and none is a teen or a ten, as "thirteen" and "thirty" sound alike.
   */
  private final List<Integer> codes =
      IntStream.rangeClosed(21, 99)
          .filter(code -> code % 10 != 0)
          .boxed()
          .collect(Collectors.toCollection(ArrayList::new));

  private final Random random = new SecureRandom();

  LockScreen(Phone phone, ButtonPresser buttons, EmergencyDialler dialler, Language language) {
    this.phone = phone;
    this.buttons = buttons;
    this.dialler = dialler;
    this.language = language;
    Collections.shuffle(codes, random);
  }

  /** Turns the screen on and asks for the PIN pad. A phone without a PIN just opens. */
  Outcome light() {
    phone.start(new Intent(phone.service(), WakeActivity.class));
    return asking(language.say(Reply.AWAKE));
  }

  Expectation refresh() {
    Scene scene = buttons.scene();
    List<UiElement> keys = pinKeys(scene);
    List<Overlay.Mark> marks = new ArrayList<>();
    var expected =
        new Expectations(language)
            .names(PhonePhrase.UNLOCK.wordings(language))
            .names(PhonePhrase.EMERGENCY.wordings(language));
    if (!keys.isEmpty()) {
      IntStream.range(0, KEYS)
          .forEach(
              key ->
                  marks.add(
                      new Overlay.Mark(codes.get(key).toString(), within(keys.get(key).area()))));
      for (Command command : List.of(Command.BACKSPACE, Command.ENTER)) {
        keyFor(command, scene)
            .ifPresent(
                key ->
                    marks.add(
                        new Overlay.Mark(language.grammar().usual(command).opening(), key.area())));
      }
      expected.numbers(codes.subList(0, KEYS));
    } else if (dialler.isShowing(scene)) {
      marks.addAll(dialler.labels(scene));
    }
    phone.overlays().show(new Overlay(Overlay.Style.TAGS, marks));
    return expected.build(false);
  }

  /** A tag on a key's very corner would touch four keys. */
  private static Bounds within(Bounds key) {
    return new Bounds(
        key.left() + key.width() / 6, key.top() + key.height() / 4, key.right(), key.bottom());
  }

  Outcome hear(Words said) {
    if (PhonePhrase.UNLOCK.is(said, language)) {
      light();
      return asking(PhonePhrase.SAY_PIN.in(language));
    }
    Scene scene = buttons.scene();
    List<UiElement> keys = pinKeys(scene);
    if (!keys.isEmpty()) {
      Optional<UiElement> key = keyMeant(said, keys, scene);
      key.ifPresent(
          pressed -> {
            buttons.press(pressed, scene);
            // After every key, so that a listener can't even tell that two digits are the same.
            Collections.shuffle(codes, random);
          });
      return asking(key.isPresent() ? language.say(Reply.DONE) : PhonePhrase.SAY_PIN.in(language));
    }
    if (dialler.isShowing(scene)) {
      return dialler.hear(said);
    }
    // A dark phone in a room full of talk stays still.
    return phone.service().getSystemService(PowerManager.class).isInteractive()
        ? new Outcome.NoMatch(PhonePhrase.SAY_LOCKED.in(language, PhonePhrase.UNLOCK.in(language)))
        : Feedback.NONE;
  }

  /** An open question, whose answer needs no wake phrase. */
  static Outcome asking(String message) {
    return new Outcome.Ambiguous(message, List.of());
  }

  private Optional<UiElement> keyMeant(Words said, List<UiElement> keys, Scene scene) {
    Grammar grammar = language.grammar();
    int key = codes.subList(0, KEYS).indexOf(grammar.choiceIn(said).orElse(0));
    return key >= 0
        ? Optional.of(keys.get(key))
        : Stream.of(Command.BACKSPACE, Command.ENTER)
            .filter(command -> grammar.is(command, said))
            .findFirst()
            .flatMap(command -> keyFor(command, scene));
  }

  private static Optional<UiElement> keyFor(Command command, Scene scene) {
    return ButtonPresser.withId(scene, command == Command.ENTER ? "key_enter" : "delete_button");
  }

  /** The keys 0 to 9 of the system's own pad, or none. An app shown over the lock has no say. */
  private static List<UiElement> pinKeys(Scene scene) {
    List<UiElement> keys = new ArrayList<>();
    for (char digit = '0'; digit <= '9'; digit++) {
      Optional<UiElement> byId = ButtonPresser.withId(scene, "key" + digit);
      (byId.isPresent() ? byId : ButtonPresser.digitKey(scene, digit, SYSTEM_UI::equals))
          .filter(key -> key.node().packageName().equals(SYSTEM_UI))
          .ifPresent(keys::add);
    }
    return keys.size() == KEYS ? keys : List.of();
  }
}
