package org.sayso.engine.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.field;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;
import org.sayso.sqlite.JdbcOpener;

class SharedStepsTest {
  private static final Screen HOME =
      screen(
          text("Home"),
          button("Options"),
          button("Delete"),
          toggle("Private", false),
          button("7"),
          icon("fab"),
          list(row(text("Ann")), row(text("Bob"))).id("chats"));
  private static final Screen NEXT =
      screen(text("Elsewhere"), button("Help"), field("Note", "biopsy"));

  private static final ShippedText SHIPPED = Shipping.allOn(HOME, NEXT);
  private static final AppCopies COPIES = (app, version) -> SHIPPED;

  @TempDir Path home;
  private Sharing sharing;

  @BeforeEach
  void turnOn() {
    sharing = new Sharing(home, new JdbcOpener(), Clock.systemUTC());
    sharing.turnOn(Sketch.APP);
  }

  @AfterEach
  void close() {
    sharing.close();
  }

  private void tap(Node control) {
    sharing.stepped(
        Transition.of(HOME, new Action.Tap(control, new Point(0, 0)), NEXT).orElseThrow(), COPIES);
  }

  private List<Sighting> sent() {
    List<Sighting> sent = new ArrayList<>();
    sharing.outbox().send(sent::addAll);
    return sent;
  }

  @Test
  void aStepLeavesWithBothScreensRedacted() {
    Node options = Sketch.find(HOME, "Options");

    tap(options);

    Sighting step = sent().get(0);
    assertThat(step.getWordsList()).contains("Options", "Help").doesNotContain("biopsy");
    Scrape outline = step.getOutline();
    assertThat(outline.getStep().getNode()).isEqualTo(options.position());
    assertThat(Scrapes.withoutStep(outline)).isEqualTo(Redactor.redact(HOME, SHIPPED).getOutline());
    assertThat(Scrapes.after(outline)).isEqualTo(Redactor.redact(NEXT, SHIPPED).getOutline());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Delete", "Private", "7", "Ann"})
  void aDeedAChoiceAKeyOrAPersonIsNeverAStep(String label) {
    tap(Sketch.find(HOME, label).closest(Node::takesTaps));

    assertThat(sent()).isEmpty();
  }

  private static boolean leaves(Screen before, String label, Screen after) {
    var tap = new Action.Tap(Sketch.find(before, label), new Point(0, 0));
    Transition step = Transition.of(before, tap, after).orElseThrow();
    return SharedSteps.redact(step, Shipping.allOn(before, after)).isPresent();
  }

  @Test
  void anAnswerToAQuestionnaireIsNeverAStep() {
    Function<String, Screen> asking =
        words -> screen(text(words), button("Anxious"), button("Calm"));

    assertThat(leaves(asking.apply("Guides"), "Anxious", NEXT)).isTrue();
    assertThat(leaves(asking.apply("今日の気分は？"), "Anxious", NEXT)).isFalse();
    assertThat(leaves(asking.apply("At work"), "Anxious", asking.apply("At home"))).isFalse();
    assertThat(leaves(asking.apply("At work"), "Anxious", asking.apply("At work"))).isFalse();
  }

  private List<String> namesSentFor(String phrase) {
    sharing.named(HOME, () -> Map.of(Sketch.find(HOME, "fab"), phrase), COPIES);
    return sent().stream()
        .flatMap(sighting -> sighting.getNamesList().stream().map(GivenName::getDigest))
        .toList();
  }

  @Test
  void aTaughtNameNeedsTheSecondSwitchAndWordsOfTheAppOrOfSayso() {
    assertThat(namesSentFor("Go Elsewhere")).isEmpty();

    sharing.shareNames(Sketch.APP, true);

    assertThat(namesSentFor("Go Elsewhere"))
        .containsExactly(Digests.of(Sketch.APP, "go elsewhere"));
    assertThat(namesSentFor("go to Priya")).isEmpty();
    assertThat(namesSentFor("go 7")).isEmpty();
  }

  @Test
  void ingestRefusesWordsInTheScreenAfterAStep() {
    Sighting plain = Redactor.redact(HOME, SHIPPED);
    Sighting leaky =
        plain.toBuilder()
            .setOutline(Scrapes.withStep(plain.getOutline(), 0, Scrapes.encode(NEXT)))
            .build();

    assertThatThrownBy(() -> Sightings.check(leaky))
        .hasMessageContaining("words where digests belong");
  }
}
