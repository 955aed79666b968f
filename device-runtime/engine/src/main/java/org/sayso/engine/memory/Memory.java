package org.sayso.engine.memory;

import java.time.Clock;
import java.util.List;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.secret.Secrets;
import org.sayso.engine.assist.Assistant;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Language;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.ScreenCommands;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.store.GeneratedCommand;
import org.sayso.engine.store.ScrapingMode;
import org.sayso.engine.store.ScreenStore;
import org.sayso.engine.teach.Sequences;
import org.sayso.engine.teach.TaughtPhrases;

/** What a session reads from and writes to the device's storage. */
public record Memory(
    ScreenStore screens,
    TaughtPhrases taught,
    Sequences sequences,
    AppMaps maps,
    Assistant assistant,
    ScreenObserver observer,
    Clock clock) {
  /**
   * A larger screen is a long document, whose rows would push dozens of apps out of the database.
   */
  private static final int MAX_NODES_IN_PASSING = 3_000;

  /** For a screen that was only looked at. No command needs it to be stored. */
  public void scrapeInPassing(Screen screen, Language language) {
    if (screen.nodes().size() <= MAX_NODES_IN_PASSING) {
      scrape(screen, language);
    }
  }

  /** Stores the screen and what can be said on it. */
  public void scrape(Screen screen, Language language) {
    screens.store(
        screen,
        stored -> ScreenCommands.commands(new Scene(stored, language)),
        ScrapingMode.DYNAMIC);
    observer.saw(screen);
    observer.named(screen, () -> taught.namesOn(screen));
  }

  /** Adds the step to the app's graph, if it is a tap or scroll that stayed in the app. */
  public void record(Screen before, Action action, Screen after) {
    Transition.of(before, action, after)
        .ifPresent(
            step -> {
              maps.record(step);
              observer.stepped(step);
            });
  }

  public List<GeneratedCommand> importedCommands(Screen screen, String foldedWords) {
    return screens.commands().imported(screen, foldedWords);
  }

  public void countUse(Outcome.Step step) {
    Node target = step.target();
    Action action = step.action();
    if (target != null) {
      GeneratedCommand.Type type =
          action instanceof Action.LongPress
              ? GeneratedCommand.Type.LONG_CLICK
              : action instanceof Action.Scroll
                  ? GeneratedCommand.Type.SCROLL
                  : action instanceof Action.Focus
                      ? GeneratedCommand.Type.FOCUS
                      : action instanceof Action.SetText || action instanceof Action.Append
                          ? GeneratedCommand.Type.SET_TEXT
                          : GeneratedCommand.Type.CLICK;
      // A field is stored empty.
      Screen stored = Secrets.isField(target) ? Secrets.removeFrom(step.screen()) : step.screen();
      screens.commands().countUse(stored.hashes().get(target.position()), type);
    }
  }
}
