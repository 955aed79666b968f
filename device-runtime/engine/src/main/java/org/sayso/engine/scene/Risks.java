package org.sayso.engine.scene;

import java.util.stream.Stream;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Words;

/** Whether a tap may delete, pay, send, call or sign out. */
public final class Risks {
  /** A screen with no more controls than this is a question, and its buttons are the answers. */
  private static final int MAX_DIALOG_CONTROLS = 4;

  private Risks() {}

  public static boolean ofTapping(UiElement control, Scene scene) {
    RiskyWords risky = scene.language().riskyWords();
    boolean saysSo =
        Stream.concat(
                Stream.of(control),
                scene.things().stream().filter(thing -> control.node().equals(thing.control())))
            .anyMatch(thing -> !risky.risksOf(thing.node()).isEmpty());
    return saysSo
        || (answersAQuestion(control, scene)
            && scene.things().stream()
                .filter(thing -> thing.shape() == Shape.TEXT)
                .anyMatch(text -> !risky.risksOf(Folding.words(text.node().label())).isEmpty()));
  }

  /** "OK" and "I'm sure" do whatever the message above them says. */
  private static boolean answersAQuestion(UiElement control, Scene scene) {
    Words title = Words.of(control.node().title());
    boolean inADialog =
        control.shape() == Shape.BUTTON && scene.controls().size() <= MAX_DIALOG_CONTROLS;
    return scene.language().terms().isAgreement(title.folded())
        || (inADialog && !scene.language().grammar().refuses(title));
  }
}
