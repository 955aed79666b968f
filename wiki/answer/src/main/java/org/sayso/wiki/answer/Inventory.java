package org.sayso.wiki.answer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;

/** Answers where things are, and whether and how many there are. */
final class Inventory {
  /** More things than this, each with its place, can't be kept in mind. */
  static final int MAX_THINGS = 3;

  private static final List<String> QUANTITY_KEYS =
      List.of(
          "quantity", "inventory.quantity", "qty", "count", "inventory.count", "amount", "stock");
  private static final Pattern ASKED_PLACE = Pattern.compile(".*\\*.*? (?:in|inside|on) (.+)");

  private final Things things;

  Inventory(Things things) {
    this.things = things;
  }

  /** Nothing, if the inventory doesn't know the thing. */
  Optional<Answer> answer(Request request) {
    Predicate<Thing> known = thing -> isKnown(thing, request.kind());
    Optional<Answer> answer =
        things.named(request.name(), known).map(found -> about(request, found));
    return answer.isPresent() ? answer : request.asIsIn().flatMap(this::answer);
  }

  private static boolean isKnown(Thing thing, Request.Kind asked) {
    return !thing.path().isEmpty()
        || (asked == Request.Kind.HAVE && thing.card().isInventory())
        || ((asked == Request.Kind.HAVE || asked == Request.Kind.COUNT)
            && quantity(thing).isPresent());
  }

  Optional<Answer> answerByMeaning(Request request) {
    return request.isAboutContents()
        ? Optional.empty()
        : things
            .meant(request.name())
            .filter(found -> !found.things().get(0).path().isEmpty())
            .map(found -> about(request, found));
  }

  private static Answer about(Request request, Things.Found found) {
    Map<String, List<Thing>> byName = new LinkedHashMap<>();
    for (Thing thing : found.things()) {
      byName.computeIfAbsent(Folding.fold(thing.name()), name -> new ArrayList<>()).add(thing);
    }
    boolean counting = request.kind() == Request.Kind.COUNT || request.kind() == Request.Kind.HAVE;
    List<String> parts = new ArrayList<>();
    opening(request, found).ifPresent(parts::add);
    if (request.kind() == Request.Kind.WHERE
        && found.fit() == Things.Fit.WHOLE_NAME
        && byName.size() == 1) {
      parts.add(Wording.sentence(places(found.things(), false)));
    } else {
      byName.values().stream()
          .limit(MAX_THINGS)
          .forEach(same -> parts.add(Wording.labelled(same.get(0).name(), places(same, counting))));
    }
    if (byName.size() > MAX_THINGS) {
      parts.add("There are more.");
    }
    boolean uncounted =
        request.kind() == Request.Kind.COUNT
            && found.things().stream().noneMatch(thing -> quantity(thing).isPresent());
    if (uncounted) {
      parts.add(0, "The wiki doesn't say how many.");
    }
    return new Answer(
        !uncounted,
        String.join(" ", parts),
        sources(found.things()),
        subject(found.things().get(0), request.frame()));
  }

  private static Optional<String> opening(Request request, Things.Found found) {
    if (found.fit() == Things.Fit.MEANING
        || (!found.fit().isSure() && request.kind() != Request.Kind.WHERE)) {
      return Optional.of("This is the closest I have.");
    }
    Matcher asked = ASKED_PLACE.matcher(request.frame());
    if (request.kind() == Request.Kind.IS_IN && asked.matches()) {
      var place = new Spoken(requireNonNull(asked.group(1)));
      boolean there =
          found.things().stream()
              .flatMap(thing -> thing.path().stream())
              .anyMatch(step -> new Name(step.title()).accountsFor(place));
      return Optional.of(there ? "Yes." : "No.");
    }
    boolean usedUp =
        found.things().stream().allMatch(thing -> quantity(thing).equals(Optional.of("0")));
    return request.kind() == Request.Kind.HAVE
        ? Optional.of(usedUp ? "No." : "Yes.")
        : Optional.empty();
  }

  private static String places(List<Thing> same, boolean counting) {
    List<String> places =
        same.stream()
            .map(
                thing -> {
                  String count = counting ? quantity(thing).orElse("") : "";
                  String place = Wording.place(thing.path());
                  return count.isEmpty() || place.isEmpty() ? count + place : count + ", " + place;
                })
            .filter(place -> !place.isEmpty())
            .distinct()
            .collect(toList());
    String said = places.stream().limit(MAX_THINGS).collect(joining("; and "));
    return places.size() > MAX_THINGS ? said + "; and elsewhere" : said;
  }

  private static Optional<String> quantity(Thing thing) {
    return QUANTITY_KEYS.stream()
        .map(key -> thing.card().fact(key))
        .filter(value -> thing.hasPage() && !value.isEmpty())
        .findFirst();
  }

  static Subject subject(Thing thing, String frame) {
    List<String> pages = new ArrayList<>(List.of(thing.card().source().page()));
    thing.container().ifPresent(container -> pages.add(container.page()));
    return new Subject(thing.name(), thing.container().map(Source::title).orElse(""), frame, pages);
  }

  static List<Source> sources(List<Thing> things) {
    return things.stream()
        .map(thing -> thing.card().source())
        .distinct()
        .limit(Picker.MAX_SOURCES)
        .collect(toList());
  }
}
