package org.sayso.infra.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of an address or of a form. The address says all that the page shows. */
record Query(SortedMap<String, String> fields) {
  static final Query HOME = new Query(new TreeMap<>());

  static Query parse(@Nullable String encoded) {
    SortedMap<String, String> fields = new TreeMap<>();
    try {
      Stream.ofNullable(encoded)
          .flatMap(all -> Stream.of(all.split("&", -1)))
          .map(field -> field.split("=", 2))
          .filter(field -> field.length == 2)
          .forEach(field -> fields.put(field[0], URLDecoder.decode(field[1], UTF_8)));
    } catch (IllegalArgumentException e) {
      throw new HttpError(HttpURLConnection.HTTP_BAD_REQUEST, "The request is malformed.");
    }
    return new Query(fields);
  }

  /** Empty if it is absent. */
  String get(String name) {
    return fields.getOrDefault(name, "");
  }

  /**
   * A position in a list. After a new snapshot a link can point past its end, and gets the start.
   */
  int index(String name, int size) {
    int index = get(name).matches("[0-9]{1,9}") ? Integer.parseInt(get(name)) : 0;
    return index < size ? index : 0;
  }

  Query with(String name, Object value) {
    SortedMap<String, String> more = new TreeMap<>(fields);
    more.put(name, value.toString());
    return new Query(more);
  }

  String href() {
    return fields.isEmpty()
        ? "/"
        : fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(joining("&", "/?", ""));
  }
}
