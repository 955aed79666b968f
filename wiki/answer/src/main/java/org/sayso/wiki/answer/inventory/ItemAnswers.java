package org.sayso.wiki.answer.inventory;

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
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.inventory.ItemFinder.Match;
import org.sayso.wiki.answer.inventory.ItemFinder.Matches;
import org.sayso.wiki.answer.question.InventoryQuestion;
import org.sayso.wiki.answer.question.InventoryQuestion.Kind;
import org.sayso.wiki.answer.question.SpokenWords;
import org.sayso.wiki.answer.question.WrittenName;
import org.sayso.wiki.answer.speech.Phrasing;

/** Answers where items are, and whether and how many there are. */
public final class ItemAnswers {
  /** More items than this, each with its place, can't be kept in mind. */
  static final int MAX_ITEMS = 3;

  private static final List<String> QUANTITY_KEYS =
      List.of(
          "quantity", "inventory.quantity", "qty", "count", "inventory.count", "amount", "stock");
  private static final Pattern ASKED_PLACE = Pattern.compile(".*\\*.*? (?:in|inside|on) (.+)");

  private final ItemFinder finder;

  public ItemAnswers(ItemFinder finder) {
    this.finder = finder;
  }

  /** Nothing, if the inventory doesn't know the item. */
  public Optional<Answer> answer(InventoryQuestion question) {
    Predicate<Item> known = item -> isKnown(item, question.kind());
    Optional<Answer> answer =
        finder.named(question.name(), known).map(found -> about(question, found));
    return answer.isPresent() ? answer : question.asIsIn().flatMap(this::answer);
  }

  private static boolean isKnown(Item item, Kind asked) {
    return !item.path().isEmpty()
        || (asked == Kind.HAVE && item.summary().isInventory())
        || ((asked == Kind.HAVE || asked == Kind.COUNT) && quantity(item).isPresent());
  }

  public Optional<Answer> answerByMeaning(InventoryQuestion question) {
    return question.isAboutContents()
        ? Optional.empty()
        : finder
            .nearestInMeaning(question.name())
            .filter(found -> !found.items().get(0).path().isEmpty())
            .map(found -> about(question, found));
  }

  private static Answer about(InventoryQuestion question, Matches found) {
    Map<String, List<Item>> byName = new LinkedHashMap<>();
    for (Item item : found.items()) {
      byName.computeIfAbsent(Folding.fold(item.name()), name -> new ArrayList<>()).add(item);
    }
    boolean counting = question.kind() == Kind.COUNT || question.kind() == Kind.HAVE;
    List<String> parts = new ArrayList<>();
    opening(question, found).ifPresent(parts::add);
    if (question.kind() == Kind.WHERE && found.match() == Match.WHOLE_NAME && byName.size() == 1) {
      parts.add(Phrasing.sentence(places(found.items(), false)));
    } else {
      byName.values().stream()
          .limit(MAX_ITEMS)
          .forEach(
              same -> parts.add(Phrasing.labelled(same.get(0).name(), places(same, counting))));
    }
    if (byName.size() > MAX_ITEMS) {
      parts.add("There are more.");
    }
    boolean uncounted =
        question.kind() == Kind.COUNT
            && found.items().stream().noneMatch(item -> quantity(item).isPresent());
    if (uncounted) {
      parts.add(0, "The wiki doesn't say how many.");
    }
    return new Answer(
        !uncounted,
        String.join(" ", parts),
        Item.sources(found.items()),
        found.items().get(0).asSubject(question.frame()));
  }

  private static Optional<String> opening(InventoryQuestion question, Matches found) {
    if (found.match() == Match.MEANING
        || (!found.match().isSure() && question.kind() != Kind.WHERE)) {
      return Optional.of("This is the closest I have.");
    }
    Matcher asked = ASKED_PLACE.matcher(question.frame());
    if (question.kind() == Kind.IS_IN && asked.matches()) {
      var place = new SpokenWords(requireNonNull(asked.group(1)));
      boolean there =
          found.items().stream()
              .flatMap(item -> item.path().stream())
              .anyMatch(step -> new WrittenName(step.title()).accountsFor(place));
      return Optional.of(there ? "Yes." : "No.");
    }
    boolean usedUp =
        found.items().stream().allMatch(item -> quantity(item).equals(Optional.of("0")));
    return question.kind() == Kind.HAVE ? Optional.of(usedUp ? "No." : "Yes.") : Optional.empty();
  }

  private static String places(List<Item> same, boolean counting) {
    List<String> places =
        same.stream()
            .map(
                item -> {
                  String count = counting ? quantity(item).orElse("") : "";
                  String place = Phrasing.place(item.path());
                  return count.isEmpty() || place.isEmpty() ? count + place : count + ", " + place;
                })
            .filter(place -> !place.isEmpty())
            .distinct()
            .collect(toList());
    String said = places.stream().limit(MAX_ITEMS).collect(joining("; and "));
    return places.size() > MAX_ITEMS ? said + "; and elsewhere" : said;
  }

  private static Optional<String> quantity(Item item) {
    return QUANTITY_KEYS.stream()
        .map(key -> item.summary().fact(key))
        .filter(value -> item.hasPage() && !value.isEmpty())
        .findFirst();
  }
}
