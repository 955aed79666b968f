package org.sayso.engine.share;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.AppCopies;

/** Feeds sharing from the engine. Whatever goes wrong here, the voice command goes on. */
public final class SharingObserver implements ScreenObserver {
  private final Path home;
  private final Sql.Opener opener;
  private final Clock clock;
  private final AppCopies copies;
  private final Consumer<String> warnings;
  private @Nullable Sharing sharing;

  /** After a failure no further screen is queued, so that the user is warned only once. */
  private boolean failed;

  public SharingObserver(
      Path home, Sql.Opener opener, Clock clock, AppCopies copies, Consumer<String> warnings) {
    this.home = home;
    this.opener = opener;
    this.clock = clock;
    this.copies = copies;
    this.warnings = warnings;
  }

  @Override
  public void saw(Screen screen) {
    attempt(open -> open.saw(screen, copies));
  }

  @Override
  public void stepped(Transition step) {
    attempt(open -> open.stepped(step, copies));
  }

  @Override
  public void named(Screen screen, Supplier<Map<Node, String>> names) {
    attempt(open -> open.named(screen, names, copies));
  }

  private void attempt(Consumer<Sharing> work) {
    if (failed || (sharing == null && !Sharing.isSetUp(home))) {
      return;
    }
    try {
      if (sharing == null) {
        sharing = new Sharing(home, opener, clock);
      }
      work.accept(sharing);
    } catch (RuntimeException e) {
      pause(e);
    }
  }

  private void pause(RuntimeException cause) {
    failed = true;
    // Only our own messages are known to hold nothing from the screen.
    warnings.accept(
        "sharing is paused: "
            + (cause instanceof BadInputException || cause instanceof ServiceException
                ? cause.getMessage()
                : cause.getClass().getName()));
  }

  @Override
  public void close() {
    try {
      if (sharing != null) {
        sharing.close();
      }
    } catch (RuntimeException e) {
      pause(e);
    }
  }
}
