package org.sayso.wiki.briefing;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.wiki.answer.question.Terms;

/** Cuts Markdown down to the lines that bear on a question, each with its heading. */
final class Abridgement {
  private static final String GAP = "[…]\n";

  /** A longer line is taken by the sentence, and a longer sentence by the piece. */
  private static final Pattern PIECE =
      Pattern.compile("(?s)[^\\n]{0,300}\\n+|.{1,300}(?:[.!?] |。)|.{1,300} |.{1,300}");

  private static final Pattern HEADING = Pattern.compile("#{1,6}\\^? ");

  /** How much a line gains from its heading's words, and from its neighbours'. */
  private static final double NEARBY = 0.4;

  private final List<String> pieces = new ArrayList<>();

  /** For each piece, the one that it makes no sense without: a heading or a table's head; or -1. */
  private final List<Integer> parents = new ArrayList<>();

  private Abridgement(String markdown) {
    int heading = -1;
    int tableRows = 0;
    for (Matcher found = PIECE.matcher(markdown); found.find(); ) {
      String piece = found.group();
      int at = pieces.size();
      pieces.add(piece);
      tableRows = piece.startsWith("|") ? tableRows + 1 : 0;
      if (HEADING.matcher(piece).lookingAt()) {
        heading = at;
        parents.add(-1);
      } else {
        // A row needs the rule under the table's head, and that needs the head.
        parents.add(tableRows > 2 ? at - tableRows + 2 : tableRows == 2 ? at - 1 : heading);
      }
    }
  }

  static String of(String markdown, Set<String> terms, int tokens) {
    return Tokens.in(markdown) <= tokens ? markdown : new Abridgement(markdown).keep(terms, tokens);
  }

  private String keep(Set<String> terms, int tokens) {
    var kept = new BitSet();
    int left = tokens - Tokens.in("\n" + GAP);
    for (int best : byScore(terms)) {
      var needed = new BitSet();
      int cost = 0;
      for (int at = best; at >= 0 && !kept.get(at); at = parents.get(at)) {
        needed.set(at);
        boolean follows = at == 0 || kept.get(at - 1);
        cost += Tokens.in(pieces.get(at)) + (follows ? 0 : Tokens.in("\n" + GAP));
      }
      if (cost <= left) {
        kept.or(needed);
        left -= cost;
      }
    }
    var text = new StringBuilder();
    for (int at = 0; at < pieces.size(); at++) {
      if (kept.get(at)) {
        text.append(pieces.get(at));
      } else if (at == 0 || kept.get(at - 1)) {
        text.append(at == 0 || pieces.get(at - 1).endsWith("\n") ? "" : "\n").append(GAP);
      }
    }
    return text.toString();
  }

  /**
   * By the inverse document frequency (IDF) of the terms in them. Of equals, the earlier is first.
   */
  private List<Integer> byScore(Set<String> terms) {
    List<Set<String>> held = new ArrayList<>();
    Map<String, Integer> frequencies = new HashMap<>();
    for (String piece : pieces) {
      Set<String> words = new HashSet<>(Terms.of(piece));
      words.retainAll(terms);
      words.forEach(word -> frequencies.merge(word, 1, Integer::sum));
      held.add(words);
    }
    double[] own = new double[pieces.size()];
    for (int at = 0; at < own.length; at++) {
      for (String word : held.get(at)) {
        own[at] += Math.log(1 + (double) own.length / frequencies.getOrDefault(word, 1));
      }
    }
    double[] score = own.clone();
    for (int at = 0; at < own.length; at++) {
      double nearby = 0;
      for (int other : new int[] {parents.get(at), at - 1, at + 1}) {
        nearby = other >= 0 && other < own.length ? Math.max(nearby, own[other]) : nearby;
      }
      score[at] += NEARBY * nearby;
    }
    return IntStream.range(0, own.length)
        .boxed()
        .sorted(Comparator.comparingDouble(at -> -score[at]))
        .collect(toList());
  }
}
