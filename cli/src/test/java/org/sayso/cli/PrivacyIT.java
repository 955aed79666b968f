package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.upload.IngestClient;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.GivenName;
import org.sayso.proto.Sighting;

/** Simulated devices through the real stack. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class PrivacyIT {
  @TempDir Path folder;

  @Test
  void twentyDevicesTeachTheFleetTheAppsLabelsAndNothingOfTheirOwn() throws Exception {
    var operator = new Cli(folder.resolve("operator"));
    try (var up = new Up(operator)) {
      Map<Persona, Phone> fleet = new LinkedHashMap<>();
      // The group comes first, so for a while it is the whole fleet.
      for (int number = 0; number < 20; number++) {
        var persona = new Persona(number);
        Phone phone = Phone.enrol(folder.resolve("phone" + number), operator, up);
        phone.use(persona.screens());
        fleet.put(persona, phone);
      }
      var member = new Persona(0);
      Phone phone = fleet.get(member);
      Screen settings = member.screens().get(6);
      String darkTheme = settings.hash(Sketch.find(settings, "Dark theme"));
      phone.awaitSnapshot(
          snapshot ->
              snapshot.contains(darkTheme)
                  && Persona.APP_LABELS.stream().allMatch(snapshot::contains));

      var stack = new StackContents(up, operator.home().resolve("stack"));
      String checkpoint = stack.checkpoint();
      assertThat(checkpoint.contains(digest("Dark theme")))
          .as("the checkpoint is decoded, down to its digests")
          .isTrue();
      String everything =
          (stack.kafka() + checkpoint + stack.looseFiles() + stack.cdn()).toLowerCase(Locale.ROOT);
      for (Persona persona : fleet.keySet()) {
        assertThat(persona.names()).noneMatch(everything::contains);
        assertThat(persona.secrets()).noneMatch(everything::contains);
        assertThat(madeFrom(persona.secrets(), persona)).noneMatch(everything::contains);
        assertThat(madeFrom(persona.names(), persona)).noneMatch(everything::contains);
      }

      // The same search finds them once the same screens go up as a publisher's.
      for (Screen screen : member.screens().subList(0, 2)) {
        operator.ok("upload", phone.dump(screen), "--app-version", 1, "--wait");
      }
      assertThat(member.names())
          .allMatch(stack.kafka()::contains)
          .allMatch(stack.checkpoint()::contains);
      assertThat(madeFrom(member.names(), member)).anyMatch(stack.cdn()::contains);
    }
  }

  @Test
  void aLabelIsPublishedAtFiveDevicesAndWithdrawnWhenOneIsForgotten() throws Exception {
    var operator = new Cli(folder.resolve("operator"));
    Screen usual = screen(button("Archive").id("archive"), button("Reply").id("second"));
    Screen rare = screen(button("Archive").id("archive"), button("Snooze").id("second"));
    List<String> traces =
        List.of("Snooze", digest("Snooze"), rare.hash(Sketch.find(rare, "Snooze")));
    try (var up = new Up(operator)) {
      List<Phone> phones =
          IntStream.range(0, 6)
              .mapToObj(number -> Phone.enrol(folder.resolve("phone" + number), operator, up))
              .toList();
      Phone watcher = phones.get(5);
      for (Phone phone : phones.subList(0, 4)) {
        phone.use(List.of(rare));
      }
      // "Archive" needs all five, so once it shows, the snapshot has counted the four.
      watcher.use(List.of(usual));
      assertThat(watcher.awaitSnapshot(snapshot -> snapshot.contains("Archive")))
          .doesNotContain(traces);

      phones.get(4).use(List.of(rare));
      assertThat(watcher.awaitSnapshot(snapshot -> snapshot.contains("Snooze"))).contains(traces);

      phones.get(2).cli().ok("share", "forget");
      assertThat(watcher.awaitSnapshot(snapshot -> !snapshot.contains("Snooze")))
          .contains("Archive")
          .doesNotContain(traces);
      assertOnlyErasedRecordsNameTheForgotten(
          new StackContents(up, operator.home().resolve("stack")));

      operator.ok("key", "--rotate");
      operator.ok("veto", Sketch.APP, "Archive");
      watcher.awaitSnapshot(snapshot -> !snapshot.isEmpty() && !snapshot.contains("Archive"));
      phones.get(1).cli().ok("share", "forget");
      watcher.awaitSnapshot(String::isEmpty);
    }
  }

  @Test
  void anOlderDeviceIsServedButItsDigestsWordsAndNamesAreNotStored() throws Exception {
    var operator = new Cli(folder.resolve("operator"));
    Sighting seen = Outlines.record(0, 0, screen(text("Ann"), icon("fab")), true).getSighting();
    Sighting older =
        seen.toBuilder()
            .clearShippedOnly()
            .setOutline(Scrapes.withStep(seen.getOutline(), 2, seen.getOutline()))
            .addNames(GivenName.newBuilder().setNode(2).setDigest(digest("ring bob")))
            .build();
    try (var up = new Up(operator)) {
      String code = operator.ok("invite", "--json").json().string("code");
      String token = IngestClient.enrol(up.address("ingest"), code).getToken();
      try (var ingest = new IngestClient(up.address("ingest"), token)) {
        ingest.share(List.of(older));
      }

      assertThat(new StackContents(up, operator.home().resolve("stack")).kafka())
          .contains(":id/fab")
          .doesNotContain("Ann", digest("Ann"), digest("ring bob"));
    }
  }

  /** What compaction will leave of the sightings is the last value of each key. */
  private static void assertOnlyErasedRecordsNameTheForgotten(StackContents stack) {
    List<String> forgotten = new ArrayList<>();
    Map<String, String> compacted = new HashMap<>();
    for (ConsumerRecord<byte[], byte[]> record : stack.records()) {
      if (record.topic().equals(Topics.ERASURES)) {
        forgotten.add(StackContents.asText(record.key()));
      } else if (record.topic().equals(Topics.SIGHTINGS)) {
        compacted.put(
            StackContents.asText(record.key()),
            record.value() == null ? "" : StackContents.asText(record.value()));
      }
    }
    assertThat(forgotten).hasSize(1);
    assertThat(compacted.values())
        .contains("")
        .noneMatch(value -> value.contains(forgotten.get(0)));
  }

  private static String digest(String text) {
    return Digests.of(Sketch.APP, text);
  }

  /**
   * The digests, plain hashes and element hashes of the words, and of every text that holds one.
   */
  private static Set<String> madeFrom(List<String> words, Persona persona) {
    Set<String> texts = new HashSet<>(words);
    Set<String> made = new HashSet<>();
    Predicate<String> holdsOne =
        text -> words.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
    for (Screen screen : persona.screens()) {
      for (Node node : screen.nodes()) {
        View view = node.view();
        Stream.of(view.text(), view.description(), view.hint())
            .filter(holdsOne)
            .forEach(texts::add);
        if (holdsOne.test(view.text() + view.description())) {
          made.add(screen.hash(node));
        }
      }
    }
    for (String text : texts) {
      made.add(digest(text));
      made.add(Bytes.sha256(text.getBytes(UTF_8)).substring(0, 12));
    }
    return made;
  }
}
