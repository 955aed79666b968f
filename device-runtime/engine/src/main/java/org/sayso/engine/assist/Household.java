package org.sayso.engine.assist;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.sayso.engine.home.Entity;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Reply;

/** Lights and thermostats. */
final class Household {
  private static final int FULL_BRIGHTNESS = 100;

  /** One "brighter" is plain to see, and five cross the range. */
  private static final int BRIGHTNESS_STEP = 20;

  private final HomeAssistant home;

  Household(HomeAssistant home) {
    this.home = home;
  }

  Turn lights(Errand errand) {
    return control(errand, "light", this::light);
  }

  Turn temperature(Errand errand) {
    return control(errand, "climate", this::heat);
  }

  private Turn control(Errand errand, String domain, BiFunction<Errand, List<Entity>, Turn> act) {
    return errand.whenComplete(
        complete ->
            // "At eleven" must not be done now.
            complete.get(Slot.TIME).isPresent()
                ? complete.decline(Reply.NOT_HERE)
                : new Rooms(complete, home.devices(domain), devices -> act.apply(complete, devices))
                    .settle());
  }

  private Turn light(Errand errand, List<Entity> lights) {
    if (errand.get(Slot.STATE).equals(Optional.of("off"))) {
      home.call("turn_off", lights, new JsonObject());
      return errand.done(Reply.TURNED_OFF, names(lights));
    }
    Optional<Long> percent = errand.get(Slot.BRIGHTNESS).map(Math::round);
    if (percent.filter(level -> level < 0 || level > FULL_BRIGHTNESS).isPresent()) {
      return errand.decline(Reply.OUT_OF_RANGE);
    }
    var data = new JsonObject();
    percent.ifPresent(level -> data.addProperty("brightness_pct", level));
    errand.get(Slot.COLOR).ifPresent(color -> data.addProperty("color_name", color));
    if (!percent.isPresent() && errand.get(Slot.CHANGE).isPresent()) {
      data.addProperty("brightness_step_pct", direction(errand) * BRIGHTNESS_STEP);
    }
    home.call("turn_on", lights, data);
    return percent.isPresent()
        ? errand.done(Reply.SLIDER_SET, names(lights), percent.get())
        : errand.done(data.isEmpty() ? Reply.TURNED_ON : Reply.DONE, names(lights));
  }

  private Turn heat(Errand errand, List<Entity> thermostats) {
    Optional<Double> named = errand.get(Slot.TEMPERATURE);
    if (!named.isPresent() && !errand.get(Slot.CHANGE).isPresent()) {
      boolean on = errand.get(Slot.STATE).equals(Optional.of("on"));
      home.call(on ? "turn_on" : "turn_off", thermostats, new JsonObject());
      return errand.done(on ? Reply.TURNED_ON : Reply.TURNED_OFF, names(thermostats));
    }
    Map<Double, List<Entity>> byTarget = new LinkedHashMap<>();
    for (Entity thermostat : thermostats) {
      Optional<Double> target =
          named.isPresent()
              ? named
              : thermostat.number("temperature").map(now -> now + direction(errand));
      if (!target.isPresent()) {
        continue;
      }
      double degrees = target.get();
      // This also stops Fahrenheit from reaching a thermostat that counts in Celsius.
      if (degrees < thermostat.number("min_temp").orElse(degrees)
          || degrees > thermostat.number("max_temp").orElse(degrees)) {
        return errand.decline(Reply.OUT_OF_RANGE);
      }
      byTarget.computeIfAbsent(degrees, unused -> new ArrayList<>()).add(thermostat);
    }
    return byTarget.isEmpty() ? errand.decline(Reply.NO_DEVICE) : setTargets(errand, byTarget);
  }

  private Turn setTargets(Errand errand, Map<Double, List<Entity>> byTarget) {
    List<String> replies = new ArrayList<>();
    byTarget.forEach(
        (degrees, thermostats) -> {
          var data = new JsonObject();
          data.addProperty("temperature", degrees);
          home.call("set_temperature", thermostats, data);
          String number = errand.wording().number(degrees);
          replies.add(errand.language().say(Reply.DEGREES_SET, names(thermostats), number));
        });
    return errand.end(Response.Status.DONE, String.join(" ", replies));
  }

  private static int direction(Errand errand) {
    return errand.get(Slot.CHANGE).equals(Optional.of("up")) ? 1 : -1;
  }

  private static String names(List<Entity> devices) {
    return devices.stream().map(device -> '"' + device.name() + '"').collect(joining(", "));
  }
}
