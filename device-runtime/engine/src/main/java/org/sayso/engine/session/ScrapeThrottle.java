package org.sayso.engine.session;

import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.scene.Scene;

/** Scrapes each app at most once in half a second, and never loses its last change. */
final class ScrapeThrottle {
  private static final long INTERVAL_MILLIS = 500;

  private static final class AppState {
    long scrapedAt = Long.MIN_VALUE;
    @Nullable Scene scraped;
    @Nullable Scene waiting;
  }

  private final Clock clock;
  private final Consumer<Scene> scrape;
  private final Map<String, AppState> apps = new HashMap<>();

  ScrapeThrottle(Clock clock, Consumer<Scene> scrape) {
    this.clock = clock;
    this.scrape = scrape;
  }

  void offer(Scene scene) {
    AppState app = apps.computeIfAbsent(scene.screen().packageName(), unused -> new AppState());
    app.waiting = app.scraped != null && scene.looksLike(app.scraped) ? null : scene;
    long now = clock.millis();
    // A clock that was set back must not hold scraping up.
    release(state -> state.scrapedAt <= now - INTERVAL_MILLIS || state.scrapedAt > now);
  }

  void flush() {
    release(state -> true);
  }

  private void release(Predicate<AppState> due) {
    for (AppState app : apps.values()) {
      Scene scene = app.waiting;
      if (scene != null && due.test(app)) {
        app.waiting = null;
        app.scraped = scene;
        app.scrapedAt = clock.millis();
        scrape.accept(scene);
      }
    }
  }
}
