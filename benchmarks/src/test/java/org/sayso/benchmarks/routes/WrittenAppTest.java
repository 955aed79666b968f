package org.sayso.benchmarks.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sayso.benchmarks.routes.FitRoutes.Mapped;
import org.sayso.core.route.Control;
import org.sayso.engine.language.Language;
import org.sayso.engine.route.DesiredState;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Route;

/** Runs the shipped weights and the rules for asking over the apps that they were fitted on. */
class WrittenAppTest {
  private final Planner planner = new Planner(Language.builtIn());

  private Optional<Route> takenUnasked(Mapped app, String words) {
    return planner
        .choose(app.shortlist(planner, words))
        .filter(
            route ->
                route.sure()
                    && !route.risky()
                    && route.unaccounted().isEmpty()
                    && route.desiredState() != DesiredState.UNSAID);
  }

  @Test
  void noTaskSetsASwitchUnaskedButItsOwnAndTheWayThatItMeans() {
    int set = 0;
    for (WrittenApp app : WrittenApp.all()) {
      var whole = new Mapped(app, control -> false);
      for (WrittenApp.Task task : app.tasks) {
        Route route = takenUnasked(whole, task.words()).orElse(null);
        if (route != null && route.goal().kind() == Control.Kind.SWITCH) {
          assertThat(route.goal()).as(task.words()).isEqualTo(task.goal());
          assertThat(route.desiredState()).as(task.words()).isEqualTo(task.state());
          set++;
        }
      }
    }
    assertThat(set).isGreaterThan(100);
  }
}
