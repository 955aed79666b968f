package org.sayso.wiki.answer.inventory;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.InventoryQuestion;
import org.sayso.wiki.answer.speech.Phrasing;

/** Answers what a container holds. */
public final class ContentsAnswers {
  /** About as long to hear as the longest sentence. "What else" goes on from there. */
  private static final int MAX_LISTED = 15;

  private record Container(
      Source source, Optional<Source> within, List<String> held, List<Source> cited) {
    static Container of(Item item) {
      Source page = item.summary().source();
      return new Container(page, item.container(), item.summary().contents(), List.of(page));
    }
  }

  private final ItemFinder finder;
  private final boolean othersOnly;
  private final Subject before;

  /** With {@code othersOnly}, what the last answer named is left out. */
  public ContentsAnswers(ItemFinder finder, boolean othersOnly, Subject before) {
    this.finder = finder;
    this.othersOnly = othersOnly;
    this.before = before;
  }

  /** Nothing, if the inventory doesn't know the container. */
  public Optional<Answer> answer(InventoryQuestion question) {
    List<Container> found = withPages(question.name(), PageSummary::isContainer);
    if (found.isEmpty()) {
      found = withoutPages(question.name());
    }
    if (found.isEmpty()) {
      found = withPages(question.name(), PageSummary::isInventory);
    }
    List<Container> meant = justMentioned(found);
    return meant.isEmpty()
        ? Optional.empty()
        : Optional.of(meant.size() == 1 ? list(question, meant.get(0)) : whichOne(meant));
  }

  private List<Container> withPages(String name, Predicate<PageSummary> kind) {
    return finder
        .named(name, item -> item.hasPage() && kind.test(item.summary()))
        .map(found -> found.items().stream().map(Container::of).collect(toList()))
        .orElse(List.of());
  }

  private List<Container> withoutPages(String name) {
    Map<Source, List<Item>> byPlace = finder.placedIn(name);
    List<Container> containers = new ArrayList<>();
    byPlace.forEach(
        (place, held) ->
            containers.add(
                new Container(
                    place,
                    Optional.empty(),
                    held.stream().map(Item::name).sorted().collect(toList()),
                    Item.sources(held))));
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
                        + one.within()
                            .map(outer -> " " + Phrasing.within(outer.title()))
                            .orElse(""))
            .collect(toList());
    return new Answer(
        false,
        "Which one? I know " + Phrasing.list(choices, ItemAnswers.MAX_ITEMS) + ".",
        containers.stream()
            .map(one -> one.cited().get(0))
            .limit(Answer.MAX_SOURCES)
            .collect(toList()),
        Subject.NONE);
  }

  private Answer list(InventoryQuestion question, Container container) {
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
      text = (others ? "nothing else is listed " : "nothing is listed ") + Phrasing.within(name);
    } else if (question.kind() == InventoryQuestion.Kind.COUNT_CONTENTS) {
      text =
          Phrasing.the(name) + " holds " + held.size() + (held.size() == 1 ? " thing" : " things");
    } else {
      text =
          Phrasing.the(name)
              + (others ? " also holds " : " holds ")
              + Phrasing.list(held, MAX_LISTED);
    }
    var subject = new Subject(name, name, question.frame(), List.of(container.source().page()));
    return new Answer(true, Phrasing.sentence(text), container.cited(), subject);
  }
}
