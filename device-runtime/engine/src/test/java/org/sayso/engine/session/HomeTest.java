package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.toggle;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sayso.engine.home.HomeLink;

class HomeTest extends PhoneTest {
  private static final String FAILED = "Home Assistant didn't answer, or refused.";
  private static final String NOTHING_THERE = "Home Assistant has nothing for that there.";

  private MockHome mock;

  @BeforeEach
  void connect() throws IOException {
    mock = new MockHome();
    new HomeLink(mock.address() + "/", MockHome.TOKEN, false).save(home);
    phone.shows(button("Search"));
  }

  @AfterEach
  void disconnect() {
    mock.close();
  }

  @Test
  void actsOnlyOnTheRoomNamed() {
    assertThat(phone.say("turn off the kitchen lights"))
        .isEqualTo("Turned off \"Ceiling\", \"Counter\".");
    phone.say("set the living room lights to 40 percent");
    // A room that no example names makes the classifier unsure.
    assertThat(phone.say("turn on the lights in the kids bedroom"))
        .startsWith("Turn on \"Bedroom cot\"?");
    phone.say("yes", "dim the garage lights");
    assertThat(mock.calls)
        .containsExactly(
            "light/turn_off {entity_id:[light.ceiling,light.counter]}",
            "light/turn_on {brightness_pct:40,entity_id:[light.sofa]}",
            "light/turn_on {entity_id:[light.cot]}",
            "light/turn_on {brightness_step_pct:-20,entity_id:[light.door]}");
  }

  @Test
  void leavesOtherRoomsAloneWhenTheOneNamedHasNoLight() {
    assertThat(phone.say("turn off the bedroom lights")).isEqualTo(NOTHING_THERE);
    assertThat(phone.say("turn off the lights in the attic")).isEqualTo(NOTHING_THERE);
    assertThat(mock.calls).isEmpty();
  }

  @Test
  void asksForTheRoomAndBeforeTheWholeHouse() {
    assertThat(phone.say("turn on the lights")).isEqualTo("In which room?");
    assertThat(phone.say("the lounge")).isEqualTo("Turned on \"Sofa\".");
    assertThat(phone.say("turn off all the lights"))
        .startsWith("Turn off \"")
        .contains("Ceiling", "Sofa", "Garage door");
    assertThat(phone.say("no")).isEqualTo("Cancelled.");
    assertThat(mock.calls).hasSize(1);
    assertThat(phone.say("turn off all the lights", "yes"))
        .contains("Ceiling", "Sofa", "Garage door");
  }

  @Test
  void doesNothingThatIsForbiddenOrForLater() {
    phone.say(
        "don't turn off the lights",
        "don't turn off the kitchen lights",
        "turn off the kitchen lights at eleven");
    phone.session.isolateCommands();
    phone.say("turn off the kitchen lights");
    assertThat(mock.paths).isEmpty();
  }

  @Test
  void asksBeforeDoingOnlyPartOfWhatWasSaid() {
    assertThat(phone.say("make the living room warmer by three degrees"))
        .startsWith("\"Boiler\": +1°?");
    assertThat(phone.say("turn off the lights in the kitchen and the living room"))
        .startsWith("Turn off \"Sofa\"?");
    assertThat(mock.calls).isEmpty();
  }

  @Test
  void keepsAThermostatWithinItsRange() {
    assertThat(phone.say("set the living room temperature to 70 degrees"))
        .isEqualTo("That is out of range.");
    assertThat(phone.say("make the living room warmer"))
        .isEqualTo("Set \"Boiler\" to 20.5 degrees.");
    assertThat(phone.say("set the thermostat to 18")).startsWith("\"Boiler\": 18°?");
    phone.say("yes");
    assertThat(mock.calls)
        .containsExactly(
            "climate/set_temperature {temperature:20.5,entity_id:[climate.main]}",
            "climate/set_temperature {temperature:18.0,entity_id:[climate.main]}");
  }

  @Test
  void warmerMovesEachThermostatFromItsOwnTarget() {
    mock.states =
        """
        [{"entity_id": "climate.floor", "state": "heat", "attributes":
           {"friendly_name": "Floor", "temperature": 25}},
         {"entity_id": "climate.main", "state": "heat", "attributes":
           {"friendly_name": "Radiator", "temperature": 19.5}}]""";
    assertThat(phone.say("make the living room warmer"))
        .isEqualTo("Set \"Floor\" to 26 degrees. Set \"Radiator\" to 20.5 degrees.");
    assertThat(mock.calls)
        .containsExactly(
            "climate/set_temperature {temperature:26.0,entity_id:[climate.floor]}",
            "climate/set_temperature {temperature:20.5,entity_id:[climate.main]}");
  }

  @Test
  void tellsTheWeatherAndTheForecast() {
    assertThat(phone.say("what's the weather like")).isEqualTo("At home: cloudy, 3.2 degrees.");
    assertThat(phone.say("will it rain tomorrow")).isEqualTo("At home: Tuesday, rain, 8 degrees.");
  }

  @Test
  void goesByNamesWhenTheTokenMayNotReadAreas() {
    mock.admin = false;
    assertThat(phone.say("turn on the garage lights")).isEqualTo("Turned on \"Garage door\".");
    assertThat(phone.say("turn on the kitchen lights")).isEqualTo(NOTHING_THERE);
  }

  @Test
  void aSwitchOnScreenKeepsItsOwnNameAndNoOther() {
    phone.shows(toggle("Light theme", false));
    assertThat(phone.say("turn on the lights")).isEqualTo("In which room?");
    assertThat(phone.say("turn on light theme")).isEqualTo("Tap Light theme");
  }

  @Test
  void neverFollowsARedirectWithTheToken() throws IOException {
    try (var elsewhere = new MockHome()) {
      mock.redirectTo = elsewhere.address();
      assertThat(phone.say("turn off the kitchen lights")).isEqualTo(FAILED);
      assertThat(elsewhere.paths).isEmpty();
    }
  }

  @Test
  void saysWhenTheServerIsGarbledHugeRefusingOrGone() {
    for (String states : List.of("<html>", "[" + " ".repeat(9 << 20) + "]")) {
      mock.states = states;
      assertThat(phone.say("what's the weather like")).isEqualTo(FAILED);
    }
    new HomeLink(mock.address(), "stale", false).save(home);
    assertThat(phone.say("what's the weather like")).isEqualTo(FAILED);
    mock.close();
    assertThat(phone.say("what's the weather like")).isEqualTo(FAILED);
    HomeLink.forget(home);
    assertThat(phone.say("what's the weather like")).isEqualTo("Home Assistant isn't set up.");
  }

  @Test
  void takesPlainHttpBeyondLoopbackOnlyWhenTold() {
    assertThatThrownBy(() -> new HomeLink("http://home.invalid:8123", "t", false))
        .hasMessageContaining("--private-network");
    assertThat(new HomeLink("http://home.invalid:8123/api/", "t", true).address())
        .isEqualTo("http://home.invalid:8123");
    assertThat(new HomeLink("home.invalid", "t", true).address()).isEqualTo("https://home.invalid");
    assertThatThrownBy(() -> new HomeLink(mock.address(), "a\r\nHost: b", false))
        .hasMessageContaining("token")
        .hasMessageNotContaining("Host");
  }
}
