package org.sayso.engine.assist;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Reply;

/** Tells the time and the date. */
final class TimeAndDate {
  private static final Pattern CITY_ZONE =
      Pattern.compile("(Africa|America|Asia|Australia|Europe|Pacific)/[^/]+");

  private TimeAndDate() {}

  static Turn tell(PendingRequest request) {
    ReplyFormat format = request.format();
    Optional<ZoneId> zone = zoneNamedIn(request.parsed().said());
    Optional<LocalDate> day = request.get(Slot.DAY);
    if (day.isPresent()) {
      return request.done(Reply.DATE, format.date(day.get()));
    }
    if (!zone.isPresent()) {
      return request.done(Reply.TIME_HERE, format.time(request.now().toLocalTime()));
    }
    LocalTime there = request.clock().instant().atZone(zone.get()).toLocalTime();
    return request.done(Reply.TIME_THERE, format.time(there), city(zone.get().getId()));
  }

  /** Knows the cities that time zones are named after. */
  private static Optional<ZoneId> zoneNamedIn(String said) {
    List<String> words = Folding.words(said);
    return ZoneId.getAvailableZoneIds().stream()
        .filter(id -> CITY_ZONE.matcher(id).matches())
        .filter(id -> Collections.indexOfSubList(words, Folding.words(city(id))) >= 0)
        .max(Comparator.comparing((String id) -> city(id).length()).thenComparing(id -> id))
        .map(ZoneId::of);
  }

  private static String city(String zone) {
    return zone.substring(zone.indexOf('/') + 1).replace('_', ' ');
  }
}
