package org.sayso.engine.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.sayso.core.fixture.Sketch;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Scene;

final class Resolving {
  private Resolving() {}

  static Scene scene(Sketch... elements) {
    return new Scene(Sketch.screen(elements), Language.builtIn());
  }

  static Resolution tap(Scene scene, String words) {
    return Resolver.forTapping(scene).resolve(Words.of(words));
  }

  /** The candidates' ids, best first. */
  static List<String> ids(Resolution resolution) {
    return resolution.candidates().stream().map(element -> element.node().view().idName()).toList();
  }

  static void assertClearly(Resolution resolution, String id) {
    assertThat(ids(resolution)).first().isEqualTo(id);
    assertThat(resolution.clear()).as("clear").isTrue();
  }
}
