package org.sayso.wiki.answer;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;

/** Answers from front matter: a question that names a page, and with its other words a key. */
final class Facts {
  private static final int MAX_SAID = 3;

  /** Words that ask for the same key. */
  private static final List<Set<String>> ALIKE =
      Stream.of(
              "buy purchase acquired",
              "price cost pay",
              "warranty guarantee",
              "expires expiry expiration until end run",
              "brand manufacturer maker make",
              "color colour",
              "weight weigh heavy",
              "size dimensions big",
              "phone telephone",
              "author write",
              "vendor seller retailer shop store buy")
          .<Set<String>>map(words -> new HashSet<>(Terms.of(words)))
          .collect(toList());

  /** Words that a key may well leave out: "serial" for "serial number". */
  private static final Set<String> OPTIONAL =
      new HashSet<>(
          Terms.of("number date long year month expires end run out under get give know"));

  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "title|identifier|aliases|wiki\\..*|inventory\\.(?:container|items|is_container)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern WHEN = Pattern.compile("(?i)\\bwhen\\b");
  private static final Pattern WHERE = Pattern.compile("(?i)\\bwhere\\b");
  private static final Pattern DATE = Pattern.compile("\\d{4}");

  /** A page that the question names, and the question's other words. */
  private record Mention(Card card, Things.Fit fit, List<String> rest) {}

  private final String question;
  private final List<Mention> mentions = new ArrayList<>();

  Facts(Library library, String question) {
    this.question = question;
    var spoken = new Spoken(question);
    for (Card card : library.cards(spoken.keys())) {
      card.names().forEach(name -> mention(spoken, card, name).ifPresent(mentions::add));
    }
    mentions.sort(
        Comparator.comparing((Mention mention) -> mention.rest().size())
            .thenComparing(Mention::fit));
  }

  /** Part of a name will do for a thing, but a page of prose must be named by its noun. */
  private static Optional<Mention> mention(Spoken spoken, Card card, String name) {
    Name.Overlap overlap = new Name(name).overlap(spoken);
    BitSet heard = spoken.mattering();
    heard.and(overlap.heard());
    BitSet described = spoken.mattering();
    described.and(new Name(card.kind()).overlap(spoken).heard());
    boolean named = !heard.isEmpty() && (overlap.head() || card.isInventory());
    if (!named && !(card.isInventory() && described.cardinality() > 1)) {
      return Optional.empty();
    }
    BitSet rest = spoken.mattering();
    rest.andNot(heard);
    if (card.isInventory()) {
      rest.andNot(described);
    }
    Things.Fit fit = named ? Things.Fit.of(overlap) : Things.Fit.DESCRIBED;
    return Optional.of(new Mention(card, fit, spoken.wordsAt(rest)));
  }

  /** The pages that account for most of the question. */
  private List<Mention> best() {
    return mentions.stream()
        .filter(mention -> mention.rest().size() == mentions.get(0).rest().size())
        .filter(mention -> mention.fit() == mentions.get(0).fit())
        .collect(toList());
  }

  /** The one page that the question is plainly about. */
  Optional<Card> page() {
    List<Mention> best = best();
    return best.stream().map(Mention::card).distinct().count() == 1
            && (best.get(0).fit() == Things.Fit.WHOLE_NAME
                || (best.get(0).card().isInventory()
                    && best.get(0).rest().size() <= (Terms.opensQuestion(question) ? 1 : 0)))
        ? Optional.of(best.get(0).card())
        : Optional.empty();
  }

  /** The page, if the question has nothing but its name: "what is the SpaceMouse". */
  Optional<Card> onlyPage() {
    return page().filter(card -> mentions.get(0).rest().isEmpty());
  }

  Optional<Answer> answer() {
    Map<Card, String> said = new LinkedHashMap<>();
    List<Mention> best = best();
    for (Mention mention : best) {
      List<String> facts = matching(mention);
      if (!facts.isEmpty() && said.size() < MAX_SAID) {
        said.put(
            mention.card(),
            Wording.stopped(mention.card().source().title() + ", " + String.join("; ", facts)));
      }
    }
    if (said.isEmpty()) {
      return Optional.empty();
    }
    List<Thing> things = said.keySet().stream().map(Thing::of).collect(toList());
    String frame = "what is the " + String.join(" ", best.get(0).rest()) + " of *";
    return Optional.of(
        new Answer(
            true,
            String.join(" ", said.values()),
            Inventory.sources(things),
            Inventory.subject(things.get(0), frame)));
  }

  /** The facts whose keys have most of the other words, and lack none that matters. */
  private List<String> matching(Mention mention) {
    List<String> asked = Terms.of(String.join(" ", mention.rest()));
    List<String> facts = new ArrayList<>();
    int most = 1;
    for (Map.Entry<String, String> fact : mention.card().facts().entrySet()) {
      String key = String.join(" ", keyWords(fact.getKey()));
      List<String> terms = Terms.of(key);
      List<String> lacking = asked.stream().filter(term -> !has(terms, term)).collect(toList());
      int shared = asked.size() - lacking.size();
      boolean onlyOptional =
          asked.stream().allMatch(term -> lacking.contains(term) || OPTIONAL.contains(term));
      if (shared < most
          || !OPTIONAL.containsAll(lacking)
          || (onlyOptional && !lacking.isEmpty())
          || BOOKKEEPING.matcher(fact.getKey()).matches()
          || !suits(fact.getValue())) {
        continue;
      }
      if (shared > most) {
        facts.clear();
        most = shared;
      }
      facts.add(key + ": " + Excerpts.shorten(Markdown.plain(fact.getValue()), Set.of()));
    }
    return facts.subList(0, Math.min(facts.size(), MAX_SAID));
  }

  private static List<String> keyWords(String key) {
    return Folding.idWords(key.replaceFirst("^(?:inventory|params)\\.", ""));
  }

  /** "When did I buy it" and "where did I buy it" ask for different keys by the same word. */
  private boolean suits(String value) {
    boolean dated = DATE.matcher(value).find();
    return !value.isEmpty()
        && (!WHEN.matcher(question).find() || dated || Clue.TIME.isIn(value, Set.of()))
        && !(WHERE.matcher(question).find()
            && dated
            && value.chars().noneMatch(Character::isLetter));
  }

  private static boolean has(List<String> key, String term) {
    return key.stream()
        .anyMatch(
            word ->
                word.equals(term)
                    || Terms.isTypo(word, term)
                    || ALIKE.stream()
                        .anyMatch(alike -> alike.contains(word) && alike.contains(term)));
  }
}
