package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Trait;
import org.sayso.engine.outcome.Outcome;

class ReadBackTest extends PhoneTest {
  @BeforeEach
  void useALiveDisplay() {
    phone.live = true;
  }

  @Test
  void saysThatASwitchWasTurnedOnOnceItShowsSo() {
    phone.shows(toggle("Hotspot", false));
    phone.app = tap -> Sketch.screen(text("No SIM"), toggle("Hotspot", true));

    assertThat(phone.session.hear("turn on hotspot").message()).isEqualTo("Turned on \"Hotspot\".");
  }

  @Test
  void doesNotClaimASwitchThatStayedAsItWas() {
    Outcome outcome = phone.shows(toggle("Hotspot", false)).session.hear("turn on hotspot");

    assertThat(outcome.isDone()).isFalse();
    assertThat(outcome.message()).isEqualTo("Tapped \"Hotspot\". I saw no change.");
  }

  @Test
  void onlyClaimsTheTapWhenASwitchRaisesADialog() {
    phone.shows(toggle("Hotspot", false));
    phone.app = tap -> Sketch.screen(text("This uses mobile data."), button("Go on"));

    assertThat(phone.session.hear("turn on hotspot").message()).isEqualTo("Tapped \"Hotspot\".");
  }

  @Test
  void doesNotClaimAScrollOrALaunchThatShowedNothing() {
    phone.shows(list(row(text("One")), row(text("Two"))).with(Trait.SCROLLABLE));

    assertThat(phone.session.hear("scroll down").message()).isEqualTo("I saw no change.");
    assertThat(phone.session.hear("open calendar").message()).isEqualTo("I saw no change.");
  }
}
