package org.sayso.ingest;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sayso.core.text.Digests;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

class WantedWordsTest {
  private Instant now = Instant.EPOCH;
  private Set<String> published = Set.of("send");
  private int reads;

  private final InstantSource time = () -> now;
  private final WantedWords wanted =
      new WantedWords(this::wantedDigests, time.withZone(ZoneOffset.UTC), Runnable::run);

  private Set<String> wantedDigests(String packageName) {
    reads++;
    return packageName.equals("mail")
        ? published.stream().map(words -> Digests.of("mail", words)).collect(toSet())
        : Set.of();
  }

  private boolean takes(String app, String... words) {
    Sighting sighting =
        Sighting.newBuilder()
            .setOutline(Scrape.newBuilder().setPackageName(app))
            .addAllWords(List.of(words))
            .build();
    return wanted.coverAll(List.of(sighting)).join();
  }

  @Test
  void asksTheStoreOnlyAboutWordsThatItHasNotJustSeenWanted() {
    assertThat(List.of(takes("notes"), takes("mail", "send"), takes("mail", "send")))
        .containsOnly(true);
    assertThat(reads).isOne();

    assertThat(List.of(takes("mail", "send", "ann"), takes("notes", "send"))).containsOnly(false);
    published = Set.of("send", "reply");
    assertThat(takes("mail", "reply")).isTrue();
  }

  @Test
  void refusesWordsSoonAfterTheyHaveLeftTheList() {
    takes("mail", "send");
    published = Set.of();
    now = now.plus(WantedWords.TRUSTED_FOR);

    assertThat(takes("mail", "send")).isFalse();
  }
}
