package org.sayso.wiki.answer;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Answers what a container holds. */
final class Contents {
  /** About as long to hear as the longest sentence. "What else" goes on from there. */
  private static final int MAX_LISTED = 15;

  private record Container(
      Source source, Optional<Source> within, List<String> held, List<Source> cited) {}

  private final Things things;
  private final boolean othersOnly;
  private final Subject before;

  /** With {@code othersOnly}, what the last answer named is left out. */
  Contents(Things things, boolean othersOnly, Subject before) {
    this.things = things;
    this.othersOnly = othersOnly;
    this.before = before;
  }

  /** Nothing, if the inventory doesn't know the container. */
  Optional<Answer> answer(Request request) {
    List<Container> found = withPages(request.name(), Card::isContainer);
    if (found.isEmpty()) {
      found = withoutPages(request.name());
    }
    if (found.isEmpty()) {
      found = withPages(request.name(), Card::isInventory);
    }
    List<Container> meant = justMentioned(found);
    return meant.isEmpty()
        ? Optional.empty()
        : Optional.of(meant.size() == 1 ? list(request, meant.get(0)) : whichOne(meant));
  }

  private List<Container> withPages(String name, Predicate<Card> kind) {
    return things
        .named(name, thing -> thing.hasPage() && kind.test(thing.card()))
        .map(Things.Found::things)
        .orElse(List.of())
        .stream()
        .map(
            thing ->
                new Container(
                    thing.card().source(),
                    thing.container(),
                    thing.card().contents(),
                    List.of(thing.card().source())))
        .collect(toList());
  }

  private List<Container> withoutPages(String name) {
    Map<Source, List<Thing>> byPlace = new LinkedHashMap<>();
    for (Thing thing : things.placedIn(name)) {
      thing
          .container()
          .ifPresent(place -> byPlace.computeIfAbsent(place, none -> new ArrayList<>()).add(thing));
    }
    List<Container> containers = new ArrayList<>();
    byPlace.forEach(
        (place, held) ->
            containers.add(
                new Container(
                    place,
                    Optional.empty(),
                    held.stream().map(Thing::name).sorted().collect(toList()),
                    Inventory.sources(held))));
    return containers;
  }

  /** Of containers that share a name, "there" is the one that the last answer came from. */
  private List<Container> justMentioned(List<Container> found) {
    List<Container> mentioned =
        found.stream()
            .filter(one -> before.pages().contains(one.source().page()))
            .collect(toList());
    boolean namesakes = found.stream().allMatch(one -> one.source().title().equals(before.place()));
    return namesakes && !mentioned.isEmpty() ? mentioned : found;
  }

  private static Answer whichOne(List<Container> containers) {
    List<String> choices =
        containers.stream()
            .map(
                one ->
                    one.source().title()
                        + one.within().map(outer -> " " + Wording.within(outer.title())).orElse(""))
            .collect(toList());
    return new Answer(
        false,
        "Which one? I know " + Wording.list(choices, Inventory.MAX_THINGS) + ".",
        containers.stream()
            .map(one -> one.cited().get(0))
            .limit(Picker.MAX_SOURCES)
            .collect(toList()),
        Subject.NONE);
  }

  private Answer list(Request request, Container container) {
    String name = container.source().title();
    List<String> held = new ArrayList<>(container.held());
    if (othersOnly && before.thing().equals(name) && held.size() > MAX_LISTED) {
      held.subList(0, MAX_LISTED).clear();
    } else if (othersOnly) {
      held.remove(before.thing());
    }
    boolean others = held.size() < container.held().size();
    String text;
    if (held.isEmpty()) {
      text = (others ? "nothing else is listed " : "nothing is listed ") + Wording.within(name);
    } else if (request.kind() == Request.Kind.COUNT_CONTENTS) {
      text =
          Wording.the(name) + " holds " + held.size() + (held.size() == 1 ? " thing" : " things");
    } else {
      text =
          Wording.the(name)
              + (others ? " also holds " : " holds ")
              + Wording.list(held, MAX_LISTED);
    }
    var subject = new Subject(name, name, request.frame(), List.of(container.source().page()));
    return new Answer(true, Wording.sentence(text), container.cited(), subject);
  }
}
