package org.sayso.engine.assist;

import java.time.LocalDate;
import java.util.Optional;
import org.sayso.engine.home.Entity;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Reply;

/** The weather at the user's home, now or on a day of the forecast. */
final class Weather {
  private Weather() {}

  static Turn tell(PendingRequest request, HomeAssistant home) {
    Optional<Entity> station = home.entities("weather").stream().findFirst();
    Optional<LocalDate> day =
        request.get(Slot.DAY).filter(named -> !named.equals(request.now().toLocalDate()));
    Optional<Entity> report =
        day.isPresent()
            ? station.flatMap(found -> home.forecast(found, day.get(), request.clock().getZone()))
            : station;
    Optional<Double> degrees = report.flatMap(found -> found.number("temperature"));
    if (!degrees.isPresent()) {
      return request.decline(Reply.NO_DEVICE);
    }
    ReplyFormat format = request.format();
    String sky =
        sky(report.get().state()).map(request.language()::say).orElse(report.get().state());
    return request.done(
        Reply.WEATHER,
        day.map(named -> format.day(named) + ", ").orElse("") + sky,
        format.number(degrees.get()));
  }

  private static Optional<Reply> sky(String condition) {
    return Optional.ofNullable(
        switch (condition) {
          case "sunny", "clear-night" -> Reply.SKY_CLEAR;
          case "cloudy", "partlycloudy" -> Reply.SKY_CLOUDS;
          case "fog" -> Reply.SKY_FOG;
          case "rainy", "pouring" -> Reply.SKY_RAIN;
          case "snowy", "snowy-rainy" -> Reply.SKY_SNOW;
          case "lightning", "lightning-rainy", "hail", "windy", "windy-variant" -> Reply.SKY_STORM;
          default -> null;
        });
  }
}
