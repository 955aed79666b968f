package org.sayso.engine.learn;

import java.nio.file.Path;
import org.sayso.core.error.ServiceException;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;

/** Learns the app that a driver shows. See docs/learning.md. */
public final class Learner {
  /** Hears of a crawl as it goes, on the crawl's thread. Screens of other apps never get here. */
  public interface Listener {
    default void progressed(Progress progress) {}

    default void saw(Screen screen) {}

    default void stepped(Screen before, Action action, Screen after) {}
  }

  private final Device device;
  private final Path folder;
  private volatile boolean stopped;

  /**
   * @param folder keeps a file for each app whose crawl is unfinished
   */
  public Learner(Device device, Path folder) {
    this.device = device;
    this.folder = folder;
  }

  /** From any thread. No step is started after this, and a later run needs a new learner. */
  public void stop() {
    stopped = true;
  }

  /** Makes the next run start from nothing. */
  public void forgetProgress(Screen ofApp) {
    CrawlState.delete(fileFor(ofApp));
  }

  /**
   * Relaunches the app in front and explores it, going on from an unfinished run if there is one.
   */
  public Lesson learn(Driver driver, int maxSteps, Listener listener) {
    var crawlDriver =
        new CrawlDriver(driver, device::scene, new Storing(listener), () -> stopped, maxSteps);
    Screen first = crawlDriver.here().screen();
    CrawlState state = CrawlState.open(fileFor(first));
    boolean resumed = !state.isEmpty();
    var crawler = new Crawler(crawlDriver, state, listener);
    Lesson.Ending ending = explore(crawler, state);
    if (ending == Lesson.Ending.FINISHED) {
      device.screens().markFullyLearned(first.packageName(), first.versionCode());
      forgetProgress(first);
    }
    return new Lesson(
        first.packageName(),
        first.versionCode(),
        ending,
        resumed,
        crawlDriver.steps(),
        state.progress(),
        crawler.skipped());
  }

  private Lesson.Ending explore(Crawler crawler, CrawlState state) {
    try {
      crawler.run();
      return state.skipped().containsValue(SkipReason.UNREACHABLE)
          ? Lesson.Ending.INCOMPLETE
          : Lesson.Ending.FINISHED;
    } catch (CrawlDriver.Halt halt) {
      return halt.ending;
    } catch (ServiceException e) {
      if (stopped) {
        // The Ctrl-C that stopped us ended the browser or adb too.
        return Lesson.Ending.STOPPED;
      }
      throw e;
    } finally {
      state.save();
    }
  }

  private Path fileFor(Screen ofApp) {
    return folder.resolve(CrawlScreen.digest(ofApp.packageName(), ofApp.versionCode()) + ".json");
  }

  private final class Storing implements Listener {
    private final Listener next;

    Storing(Listener next) {
      this.next = next;
    }

    @Override
    public void saw(Screen screen) {
      device.learn(screen);
      next.saw(screen);
    }

    @Override
    public void stepped(Screen before, Action action, Screen after) {
      device.record(before, action, after);
      next.stepped(before, action, after);
    }
  }
}
