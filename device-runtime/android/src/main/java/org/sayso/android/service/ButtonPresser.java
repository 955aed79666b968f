package org.sayso.android.service;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Presses single buttons without the engine's session, so that nothing is stored or learned. */
record ButtonPresser(Driver driver, Language language) {
  Scene scene() {
    return new Scene(driver.read(), language);
  }

  void press(UiElement control, Scene scene) {
    driver.perform(new Action.Tap(control.node(), scene.touchPoint(control)));
  }

  /** False unless one of the labels is on exactly one button, and its package is allowed. */
  boolean pressLabelled(List<String> labels, Predicate<String> allowed) {
    Scene scene = scene();
    Optional<Resolution> found =
        labels.stream()
            .map(label -> Resolver.forTapping(scene).byLabel(Words.of(label)))
            .filter(button -> button.clear() && allowed.test(button.best().node().packageName()))
            .findFirst();
    found.ifPresent(button -> press(scene.controlOf(button.best()), scene));
    return found.isPresent();
  }

  static Optional<UiElement> withId(Scene scene, String idName) {
    return scene.controls().stream()
        .filter(control -> control.node().view().idName().equals(idName))
        .findFirst();
  }

  /** The one key of an allowed package that bears this digit, with or without letters beneath. */
  static Optional<UiElement> digitKey(Scene scene, char digit, Predicate<String> allowed) {
    List<UiElement> keys =
        scene.controls().stream()
            .filter(control -> allowed.test(control.node().packageName()))
            .filter(control -> !control.node().view().isEditable())
            .filter(
                control ->
                    Words.of(control.node().label()).folded().indexOf(String.valueOf(digit)) == 0)
            .collect(toList());
    return keys.size() == 1 ? Optional.of(keys.get(0)) : Optional.empty();
  }
}
