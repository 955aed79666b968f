package org.sayso.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sayso.core.wire.CheckedSighting;

class WantedWordsTest implements Published {
  private Instant now = Instant.EPOCH;
  private Set<String> published = Set.of("send");
  private int reads;

  private final InstantSource time = () -> now;
  private final WantedWords wanted =
      new WantedWords(this, time.withZone(ZoneOffset.UTC), Runnable::run);

  @Override
  public Set<String> wantedDigests(String packageName) {
    reads++;
    return packageName.equals("mail") ? published : Set.of();
  }

  @Override
  public String manifestKey() {
    throw new UnsupportedOperationException();
  }

  private boolean takes(String app, String... digests) {
    return wanted
        .includeThoseOf(List.of(new CheckedSighting(app, List.of(digests), new byte[0])))
        .join();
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
