package org.sayso.engine.assist;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.sayso.engine.home.Entity;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;

/** Controls lights and thermostats through Home Assistant. */
final class HomeControl {
  private static final int FULL_BRIGHTNESS = 100;

  /** One "brighter" is plain to see, and five cross the range. */
  private static final int BRIGHTNESS_STEP = 20;

  private final HomeAssistant home;

  HomeControl(HomeAssistant home) {
    this.home = home;
  }

  Turn lights(PendingRequest request) {
    return control(request, "light", this::light);
  }

  Turn temperature(PendingRequest request) {
    return control(request, "climate", this::heat);
  }

  private Turn control(
      PendingRequest request, String domain, BiFunction<PendingRequest, List<Entity>, Turn> act) {
    // "At eleven" must not be done now.
    return request.get(Slot.TIME).isPresent()
        ? request.decline(Reply.NOT_HERE)
        : new RoomResolver(
                request,
                home.devices(domain),
                devices -> wording(request, devices),
                devices -> act.apply(request, devices))
            .resolve();
  }

  /** As in {@code Turn off "Sofa"} and {@code "Boiler": +1°}, which need no words of their own. */
  private static String wording(PendingRequest request, List<Entity> devices) {
    Language language = request.language();
    List<String> values = new ArrayList<>();
    request.get(Slot.BRIGHTNESS).ifPresent(level -> values.add(Math.round(level) + "%"));
    request.get(Slot.COLOR).ifPresent(values::add);
    request
        .get(Slot.TEMPERATURE)
        .ifPresent(level -> values.add(request.format().number(level) + "°"));
    if (request.get(Slot.CHANGE).isPresent()) {
      boolean lights = request.intent().equals(Conversation.LIGHTS);
      values.add((direction(request) > 0 ? "+" : "-") + (lights ? BRIGHTNESS_STEP + "%" : "1°"));
    }
    boolean off = request.get(Slot.STATE).equals(Optional.of("off"));
    return off || values.isEmpty()
        ? language
            .grammar()
            .usual(off ? Command.TURN_OFF : Command.TURN_ON)
            .fill(org.sayso.engine.language.Slot.TARGET, names(devices))
        : names(devices) + ": " + String.join(", ", values);
  }

  private Turn light(PendingRequest request, List<Entity> lights) {
    if (request.get(Slot.STATE).equals(Optional.of("off"))) {
      home.call("turn_off", lights, Map.of());
      return request.done(Reply.TURNED_OFF, names(lights));
    }
    Optional<Long> percent = request.get(Slot.BRIGHTNESS).map(Math::round);
    if (percent.filter(level -> level < 0 || level > FULL_BRIGHTNESS).isPresent()) {
      return request.decline(Reply.OUT_OF_RANGE);
    }
    Map<String, Object> data = new LinkedHashMap<>();
    percent.ifPresent(level -> data.put("brightness_pct", level));
    request.get(Slot.COLOR).ifPresent(color -> data.put("color_name", color));
    if (!percent.isPresent() && request.get(Slot.CHANGE).isPresent()) {
      data.put("brightness_step_pct", direction(request) * BRIGHTNESS_STEP);
    }
    home.call("turn_on", lights, data);
    return percent.isPresent()
        ? request.done(Reply.SLIDER_SET, names(lights), percent.get())
        : request.done(data.isEmpty() ? Reply.TURNED_ON : Reply.DONE, names(lights));
  }

  private Turn heat(PendingRequest request, List<Entity> thermostats) {
    Optional<Double> named = request.get(Slot.TEMPERATURE);
    if (!named.isPresent() && !request.get(Slot.CHANGE).isPresent()) {
      boolean on = request.get(Slot.STATE).equals(Optional.of("on"));
      home.call(on ? "turn_on" : "turn_off", thermostats, Map.of());
      return request.done(on ? Reply.TURNED_ON : Reply.TURNED_OFF, names(thermostats));
    }
    Map<Double, List<Entity>> byTarget = new LinkedHashMap<>();
    for (Entity thermostat : thermostats) {
      Optional<Double> target =
          named.isPresent()
              ? named
              : thermostat.number("temperature").map(now -> now + direction(request));
      if (!target.isPresent()) {
        continue;
      }
      double degrees = target.get();
      // This also stops Fahrenheit from reaching a thermostat that counts in Celsius.
      if (degrees < thermostat.number("min_temp").orElse(degrees)
          || degrees > thermostat.number("max_temp").orElse(degrees)) {
        return request.decline(Reply.OUT_OF_RANGE);
      }
      byTarget.computeIfAbsent(degrees, unused -> new ArrayList<>()).add(thermostat);
    }
    return byTarget.isEmpty() ? request.decline(Reply.NO_DEVICE) : setTargets(request, byTarget);
  }

  private Turn setTargets(PendingRequest request, Map<Double, List<Entity>> byTarget) {
    List<String> replies = new ArrayList<>();
    byTarget.forEach(
        (degrees, thermostats) -> {
          home.call("set_temperature", thermostats, Map.of("temperature", degrees));
          String number = request.format().number(degrees);
          replies.add(request.language().say(Reply.DEGREES_SET, names(thermostats), number));
        });
    return request.end(Response.Status.DONE, String.join(" ", replies));
  }

  private static int direction(PendingRequest request) {
    return request.get(Slot.CHANGE).equals(Optional.of("up")) ? 1 : -1;
  }

  private static String names(List<Entity> devices) {
    return devices.stream().map(device -> '"' + device.name() + '"').collect(joining(", "));
  }
}
