package org.sayso.desktop.adb;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.shipped.AppCopies;

/** A phone with USB debugging on. It needs no app on the phone, and can't draw on it. */
public final class AdbDriver implements Driver {
  /** The file is in a folder that apps can't list, and is gone when the command ends. */
  private static final String DUMP =
      "f=${TMPDIR:-/data/local/tmp}/sayso-$$.xml; umask 077; uiautomator dump \"$f\" 2>&1;"
          + " cat \"$f\"; rm -f \"$f\"";

  /** uiautomator fails for a moment between two windows. Reading again does no harm. */
  private static final int DUMP_ATTEMPTS = 3;

  private static final String LAUNCHER =
      "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER";
  private static final Pattern COMPONENT = Pattern.compile("(?m)^\\s*(([\\w.]+)/[\\w.$]+)\\s*$");

  private final Adb adb;
  private final Map<String, String> launchers = new TreeMap<>();
  private String packageInFront = "";
  private long versionCode;

  /** Connects to the phone with that serial, or to the only one if it is empty. */
  public AdbDriver(String serial, Map<String, String> environment) {
    adb = new Adb(serial, environment);
  }

  @Override
  public Screen read() {
    for (int attempt = 1; ; attempt++) {
      try {
        return parse(adb.shell("dump its screen", DUMP));
      } catch (BadInputException e) {
        if (attempt == DUMP_ATTEMPTS) {
          throw new ServiceException("the phone's screen can't be read: " + e.getMessage(), e);
        }
      }
    }
  }

  /** An app leaves the front when it is updated, so its version is asked for as it comes back. */
  private Screen parse(String dump) {
    Screen screen = ScreenFiles.parse(dump, versionCode);
    if (screen.packageName().equals(packageInFront)) {
      return screen;
    }
    versionCode = versionOf(screen.packageName());
    packageInFront = screen.packageName();
    return ScreenFiles.parse(dump, versionCode);
  }

  private long versionOf(String packageName) {
    String listing =
        adb.shell("list its apps", "pm list packages --show-versioncode " + Adb.quote(packageName));
    Matcher row =
        Pattern.compile("package:" + Pattern.quote(packageName) + " versionCode:(\\d{1,18})")
            .matcher(listing);
    return row.find() ? Long.parseLong(requireNonNull(row.group(1))) : 0;
  }

  @Override
  public List<App> apps() {
    return launchers().keySet().stream().map(name -> new App(AppNames.of(name), name)).toList();
  }

  /** The apps as they are installed on the phone. */
  public AppCopies appCopies() {
    return new PulledApks(adb);
  }

  private Map<String, String> launchers() {
    if (launchers.isEmpty()) {
      COMPONENT
          .matcher(
              adb.shell("list its apps", "cmd package query-activities --components " + LAUNCHER))
          .results()
          .forEach(row -> launchers.putIfAbsent(row.group(2), row.group(1)));
    }
    return launchers;
  }

  /** All commands are worked out first, so that a refusal comes before any change. */
  @Override
  public void perform(Action action) {
    List<String> commands =
        action instanceof Action.OnNode onNode ? commandsOn(onNode) : List.of(command(action));
    if (!commands.isEmpty()) {
      adb.shell("take the input", String.join(" && ", commands));
    }
  }

  private static List<String> commandsOn(Action.OnNode action) {
    Node node = action.node();
    if (action instanceof Action.Tap tap) {
      return List.of(TouchCommands.tap(tap.at()));
    } else if (action instanceof Action.LongPress press) {
      return List.of(TouchCommands.hold(press.at()));
    } else if (action instanceof Action.Scroll scroll) {
      return List.of(TouchCommands.scroll(node.bounds(), scroll.direction()));
    } else if (action instanceof Action.SetSlider slider) {
      return List.of(TouchCommands.slide(node.bounds(), slider.fraction()));
    }
    List<String> commands = new ArrayList<>(focus(node));
    if (action instanceof Action.SetText edit) {
      if (edit.selectionStart() != edit.selectionEnd()) {
        throw new UnsupportedActionException("I can't select text over adb.");
      }
      String typed = node.view().showsHint() ? "" : node.view().text();
      commands.addAll(TypingCommands.edit(typed, edit));
    } else if (action instanceof Action.Append append) {
      commands.addAll(TypingCommands.press("MOVE_END", 1));
      commands.addAll(TypingCommands.type(append.text()));
    }
    return commands;
  }

  /** The shell can only focus by a tap, which would activate anything but a field. */
  private static List<String> focus(Node node) {
    if (node.is(Trait.FOCUSED)) {
      return List.of();
    }
    if (!node.view().isEditable()) {
      throw new UnsupportedActionException("Over adb I can only focus a text field.");
    }
    return List.of(TouchCommands.tap(Point.centerOf(node.bounds())));
  }

  private String command(Action action) {
    if (action instanceof Action.TapAt tap) {
      return TouchCommands.tap(tap.at());
    } else if (action instanceof Action.LongPressAt press) {
      return TouchCommands.hold(press.at());
    } else if (action instanceof Action.Swipe swipe) {
      return TouchCommands.swipe(swipe.from(), swipe.to());
    } else if (action instanceof Action.Drag drag) {
      return TouchCommands.drag(drag.from(), drag.to());
    } else if (action instanceof Action.OpenApp open) {
      return launch(open.app().packageName(), "");
    } else if (action instanceof Action.Key key) {
      return press(key);
    }
    throw new UnsupportedActionException("I can't pinch over adb.");
  }

  /** Not by a forced stop, which would also cancel the app's alarms. */
  @Override
  public void relaunch(String packageName) {
    adb.shell("open the app", launch(packageName, "--activity-clear-task "));
  }

  private String launch(String packageName, String flags) {
    String component = launchers().get(packageName);
    if (component == null) {
      throw new UnsupportedActionException("That app isn't on the phone.");
    }
    return "am start " + flags + LAUNCHER + " -n " + Adb.quote(component);
  }

  private static String press(Action.Key key) {
    return switch (key) {
      case ENTER -> "input keyevent KEYCODE_ENTER";
      case BACKSPACE -> "input keyevent KEYCODE_DEL";
      case BACK -> "input keyevent KEYCODE_BACK";
      case HOME -> "input keyevent KEYCODE_HOME";
      case RECENTS -> "input keyevent KEYCODE_APP_SWITCH";
      case NOTIFICATIONS -> "cmd statusbar expand-notifications";
      case QUICK_SETTINGS -> "cmd statusbar expand-settings";
    };
  }
}
