package org.sayso.core.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import com.google.protobuf.InvalidProtocolBufferException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sayso.core.error.BadInputException;
import org.sayso.core.fixture.Mutants;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;

class SightingsTest {
  private static final Sighting PLAIN =
      Outlines.record(
              1, 0, screen(3, icon("search"), list(row(text("Größe")), row(button("Send")))), true)
          .getSighting();

  private static final Sighting WITH_EVERY_FIELD =
      PLAIN.toBuilder()
          .setOutline(Scrapes.withStep(PLAIN.getOutline(), 1, PLAIN.getOutline()))
          .addNames(GivenName.newBuilder().setNode(1).setDigest(Digests.of(Sketch.APP, "Zoom")))
          .build();

  @Test
  void idsClassNamesAndDigestsHaveExactlyTheirForms() {
    List<String> parts =
        List.of(
            "a",
            "Z9",
            "_",
            ".",
            "$",
            ":",
            ":id/",
            ":id/",
            "/",
            " ",
            "é",
            "\n",
            "d",
            "0123abcd",
            "456789ef");
    var random = new Random(1);
    for (int trial = 0; trial < 30_000; trial++) {
      String text =
          random
              .ints(random.nextInt(5), 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());

      assertThat(
              List.of(
                  Sightings.isCompiledId(text),
                  Sightings.isClassName(text),
                  Digests.isDigest(text)))
          .as(text)
          .containsExactly(
              text.matches("([\\w.]+:id/[\\w.]+)?"),
              text.matches("[\\w.$]*"),
              text.matches("d[0-9a-f]{16}"));
    }
  }

  @Test
  void leavesWhatADeviceSendsAsItIs() {
    for (Sighting sighting : List.of(PLAIN, WITH_EVERY_FIELD)) {
      assertThat(Sightings.check(sighting).toByteArray()).isEqualTo(sighting.toByteArray());
    }
  }

  /** Ingest stores the checked copy, and the fleet job checks that again. */
  @Test
  void whateverItPassesPassesAgainUnchanged() {
    var random = new Random(1);
    byte[] original = WITH_EVERY_FIELD.toByteArray();
    List<Sighting> passed = new ArrayList<>();
    int refused = 0;
    for (int trial = 0; trial < 20_000; trial++) {
      try {
        passed.add(Sightings.check(Sighting.parseFrom(Mutants.of(original, random))));
      } catch (BadInputException | InvalidProtocolBufferException e) {
        refused++;
      }
    }

    assertThat(refused).isBetween(10_000, 18_000);
    assertThat(passed).allMatch(checked -> Sightings.check(checked).equals(checked));
  }

  @Test
  void refusesWhatIsOverAnyLimit() {
    String longWords = "x".repeat(Sightings.MAX_WORDS_LENGTH + 1);
    Scrape.Builder deep = PLAIN.getOutline().toBuilder().clearNodes();
    for (int node = 0; node <= Screen.MAX_DEPTH; node++) {
      deep.addNodes(ScrapedNode.newBuilder().setParent(node - 1));
    }
    List<Sighting.Builder> tooMuch =
        List.of(
            Sighting.newBuilder().setOutline(deep),
            withMore(Screen.MAX_NODES, ScrapedNode.getDefaultInstance()),
            withMore(Sightings.MAX_BYTES / 20, PLAIN.getOutline().getNodes(1)),
            withRoot(root -> root.setClassName("a".repeat(Screen.MAX_NAME_LENGTH + 1))),
            withRoot(root -> root.setText(Digests.of(Sketch.APP, longWords))).addWords(longWords),
            PLAIN.toBuilder().setLanguage("deutsch"));

    for (Sighting.Builder sighting : tooMuch) {
      assertThatThrownBy(() -> Sightings.check(sighting.build()))
          .isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void aPasswordsDigestIsDropped() {
    Sighting sighting =
        withRoot(
                root ->
                    root.setTraits(Trait.PASSWORD.bit())
                        .setText(Digests.of(Sketch.APP, "hunter2"))
                        .setDescription(Digests.of(Sketch.APP, "hunter2")))
            .build();

    assertThat(Sightings.check(sighting).getOutline().getNodes(0).getText()).isEmpty();
  }

  private static Sighting.Builder withRoot(UnaryOperator<ScrapedNode.Builder> change) {
    Scrape outline = PLAIN.getOutline();
    return PLAIN.toBuilder()
        .setOutline(outline.toBuilder().setNodes(0, change.apply(outline.getNodes(0).toBuilder())));
  }

  private static Sighting.Builder withMore(int count, ScrapedNode node) {
    return PLAIN.toBuilder()
        .setOutline(PLAIN.getOutline().toBuilder().addAllNodes(Collections.nCopies(count, node)));
  }
}
