package org.sayso.wiki.answer.inventory;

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
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.answer.page.PageSummary;
import org.sayso.wiki.answer.question.AnswerType;
import org.sayso.wiki.answer.question.SpokenWords;
import org.sayso.wiki.answer.question.Terms;
import org.sayso.wiki.answer.question.WrittenName;
import org.sayso.wiki.answer.speech.Excerpts;
import org.sayso.wiki.answer.speech.Phrasing;

/** Answers from front matter: a question that names a page, and with its other words a key. */
public final class FrontMatterAnswers {
  private static final int MAX_SAID = 3;

  /** Words that ask for the same key. */
  private static final List<Set<String>> SYNONYMS =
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
  private record Mention(PageSummary summary, ItemFinder.Match match, List<String> rest) {}

  private final String question;
  private final List<Mention> mentions = new ArrayList<>();

  public FrontMatterAnswers(Corpus corpus, String question) {
    this.question = question;
    var spoken = new SpokenWords(question);
    for (PageSummary summary : corpus.summaries(spoken.keys())) {
      summary.names().forEach(name -> mention(spoken, summary, name).ifPresent(mentions::add));
    }
    mentions.sort(
        Comparator.comparing((Mention mention) -> mention.rest().size())
            .thenComparing(Mention::match));
  }

  /** Part of a name will do for an item, but a page of prose must be named by its head noun. */
  private static Optional<Mention> mention(SpokenWords spoken, PageSummary summary, String name) {
    WrittenName.Overlap overlap = new WrittenName(name).overlap(spoken);
    BitSet heard = spoken.contentWords();
    heard.and(overlap.heard());
    BitSet described = spoken.contentWords();
    described.and(new WrittenName(summary.kind()).overlap(spoken).heard());
    boolean named = !heard.isEmpty() && (overlap.head() || summary.isInventory());
    if (!named && !(summary.isInventory() && described.cardinality() > 1)) {
      return Optional.empty();
    }
    BitSet rest = spoken.contentWords();
    rest.andNot(heard);
    if (summary.isInventory()) {
      rest.andNot(described);
    }
    ItemFinder.Match match = named ? ItemFinder.Match.of(overlap) : ItemFinder.Match.DESCRIBED;
    return Optional.of(new Mention(summary, match, spoken.wordsAt(rest)));
  }

  /** The pages that account for most of the question. */
  private List<Mention> best() {
    return mentions.stream()
        .filter(mention -> mention.rest().size() == mentions.get(0).rest().size())
        .filter(mention -> mention.match() == mentions.get(0).match())
        .collect(toList());
  }

  /** The one page that the question is plainly about. */
  public Optional<PageSummary> page() {
    List<Mention> best = best();
    return best.stream().map(Mention::summary).distinct().count() == 1
            && (best.get(0).match() == ItemFinder.Match.WHOLE_NAME
                || (best.get(0).summary().isInventory()
                    && best.get(0).rest().size() <= (Terms.opensQuestion(question) ? 1 : 0)))
        ? Optional.of(best.get(0).summary())
        : Optional.empty();
  }

  /** The page, if the question has nothing but its name: "what is the SpaceMouse". */
  public Optional<PageSummary> onlyPage() {
    return page().filter(summary -> mentions.get(0).rest().isEmpty());
  }

  public Optional<Answer> answer() {
    Map<PageSummary, String> said = new LinkedHashMap<>();
    List<Mention> best = best();
    for (Mention mention : best) {
      List<String> facts = matching(mention);
      if (!facts.isEmpty() && said.size() < MAX_SAID) {
        said.put(
            mention.summary(),
            Phrasing.withFullStop(
                mention.summary().source().title() + ", " + String.join("; ", facts)));
      }
    }
    if (said.isEmpty()) {
      return Optional.empty();
    }
    List<Item> items = said.keySet().stream().map(Item::of).collect(toList());
    String frame = "what is the " + String.join(" ", best.get(0).rest()) + " of *";
    return Optional.of(
        new Answer(
            true,
            String.join(" ", said.values()),
            Item.sources(items),
            items.get(0).asSubject(frame)));
  }

  /** The facts whose keys have most of the other words, and lack none that matters. */
  private List<String> matching(Mention mention) {
    List<String> asked = Terms.of(String.join(" ", mention.rest()));
    List<String> facts = new ArrayList<>();
    int most = 1;
    for (Map.Entry<String, String> fact : mention.summary().facts().entrySet()) {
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
        && (!WHEN.matcher(question).find() || dated || AnswerType.TIME.isIn(value, Set.of()))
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
                    || SYNONYMS.stream()
                        .anyMatch(synonyms -> synonyms.contains(word) && synonyms.contains(term)));
  }
}
