package org.sayso.engine.session;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Name;

/** The system's own buttons, and opening apps. */
final class Navigating {
  private final DriverSession stage;

  Navigating(DriverSession stage) {
    this.stage = stage;
  }

  Outcome press(Action.Key key) {
    return stage.perform(key, stage.language().say(Reply.DONE));
  }

  Outcome open(Words name) {
    Sounds sounds = stage.language().sounds();
    List<Name> said = Name.heard(name, sounds);
    List<App> found =
        appsCalled(own -> said.stream().anyMatch(reading -> reading.key().equals(own.key())));
    if (found.isEmpty()) {
      found = appsCalled(own -> said.stream().anyMatch(reading -> reading.soundsLike(own)));
    }
    if (found.size() == 1) {
      return stage.perform(
          new Action.OpenApp(found.get(0)),
          stage.language().say(Reply.OPENED, found.get(0).name()));
    }
    return found.isEmpty()
        ? stage.refuse(Reply.NO_MATCH)
        : stage.refuse(
            Reply.WHICH_APP, found.stream().map(App::packageName).collect(joining(", ")));
  }

  /** By its name, or by its package where two apps share a name. */
  private List<App> appsCalled(Predicate<Name> test) {
    Sounds sounds = stage.language().sounds();
    return stage.driver().apps().stream()
        .filter(
            app ->
                Stream.of(app.name(), app.packageName())
                    .flatMap(
                        name -> Name.readings(Name.Source.LABEL, Words.of(name), sounds).stream())
                    .anyMatch(test))
        .collect(toList());
  }
}
