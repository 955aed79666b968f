package org.sayso.engine.home;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.error.WrongClock;
import org.sayso.core.io.Json;

/** Reads and commands the user's home. Every failure is a {@link ServiceException}. */
public final class HomeAssistant {
  /**
   * The REST API has no list of areas, so a template writes a line of id and area for each entity.
   */
  private static final String AREAS =
      "{% for s in states.DOMAIN %}{{ s.entity_id }} {{ area_name(s.entity_id) or '' }}\n{% endfor %}";

  private final HomeLink link;

  private interface Work<T> {
    T run() throws IOException;
  }

  public HomeAssistant(HomeLink link) {
    this.link = link;
  }

  /** The available entities of a domain such as {@code weather}, without their rooms. */
  public List<Entity> entities(String domain) {
    return guarded(
        () ->
            Json.parseAsField("states", RestClient.call(link, "/api/states", null))
                .objects("states")
                .stream()
                .map(
                    state ->
                        new Entity(
                            state.string("entity_id"),
                            "",
                            state.string("state"),
                            state.object("attributes")))
                .filter(
                    entity ->
                        entity.id().startsWith(domain + ".")
                            && !entity.state().equals("unavailable"))
                .sorted(Comparator.comparing(Entity::id))
                .collect(toList()));
  }

  /** The same with their rooms, and without groups, whose members may be in other rooms. */
  public List<Entity> devices(String domain) {
    List<Entity> entities = entities(domain);
    Map<String, String> rooms = guarded(() -> rooms(domain));
    return entities.stream()
        .filter(entity -> !entity.attributes().has("entity_id"))
        .map(entity -> entity.in(rooms.getOrDefault(entity.id(), "")))
        .collect(toList());
  }

  private Map<String, String> rooms(String domain) throws IOException {
    Map<String, String> body = Map.of("template", AREAS.replace("DOMAIN", domain));
    try {
      return Arrays.stream(RestClient.call(link, "/api/template", body).split("\n", -1))
          .map(line -> line.trim().split(" ", 2))
          .filter(parts -> parts.length == 2)
          .collect(toMap(parts -> parts[0], parts -> parts[1], (first, second) -> first));
    } catch (RestClient.Refusal e) {
      // Only an administrator's token may render templates.
      return Map.of();
    }
  }

  /** Calls a service of the entities' domain on these entities, of which there is at least one. */
  public void call(String service, List<Entity> entities, Map<String, ?> data) {
    guarded(() -> post(service, entities, data));
  }

  /** The day's condition and its highest temperature, if the forecast reaches that far. */
  public Optional<Entity> forecast(Entity station, LocalDate day, ZoneId zone) {
    Map<String, String> data = Map.of("type", "daily");
    return guarded(
        () ->
            Json.parse(post("get_forecasts?return_response", List.of(station), data))
                .object("service_response")
                .object(station.id())
                .objects("forecast")
                .stream()
                .filter(
                    entry ->
                        OffsetDateTime.parse(entry.string("datetime"))
                            .atZoneSameInstant(zone)
                            .toLocalDate()
                            .equals(day))
                .findFirst()
                .map(entry -> new Entity(station.id(), "", entry.string("condition", ""), entry)));
  }

  private String post(String service, List<Entity> entities, Map<String, ?> data)
      throws IOException {
    Map<String, Object> body = new LinkedHashMap<>(data);
    body.put("entity_id", entities.stream().map(Entity::id).collect(toList()));
    String first = entities.get(0).id();
    return RestClient.call(
        link, "/api/services/" + first.substring(0, first.indexOf('.')) + "/" + service, body);
  }

  private <T> T guarded(Work<T> work) {
    try {
      return work.run();
    } catch (IOException e) {
      throw new ServiceException(
          link.address() + ": can't be used (" + WrongClock.orMessageOf(e) + ")", e);
    } catch (BadInputException | DateTimeParseException e) {
      throw new ServiceException(link.address() + ": the answer is not Home Assistant's", e);
    }
  }
}
