package org.sayso.engine.resolve;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Scene;

/**
 * Parses words into a {@link Description}. Words that spell out a label on the screen are kept
 * together.
 */
final class DescriptionParser {
  /** Anything longer is taken as a name. Each relation doubles the ways to read a description. */
  private static final int MAX_WORDS = 40;

  private static final int MAX_RELATIONS = 5;

  /** Some words, and what they mean as a term, if anything. */
  private record Token(List<String> words, @Nullable Term term) {}

  private final Language language;
  private final Set<String> labelKeys = new HashSet<>();

  DescriptionParser(Scene scene) {
    language = scene.language();
    scene
        .elements()
        .forEach(element -> element.labels().forEach(name -> labelKeys.add(name.key())));
  }

  Description parse(List<String> words) {
    Description asName = Description.ofName(language.numbers().toDigits(words));
    if (words.size() > MAX_WORDS) {
      return asName;
    }
    List<Token> tokens = tokens(words);
    if (tokens.stream().filter(token -> token.term instanceof Term.Relation).count()
        > MAX_RELATIONS) {
      return asName;
    }
    findLooseRelations(tokens);
    keepParticles(tokens);
    Description description = describe(tokens);
    return readsAsALabel(tokens, description) ? asName : description;
  }

  /**
   * Labels are full of words that could describe: "Last name", "Top stories", "Sign in". It takes
   * an article, a landmark, or a kind along with something else, to make them a description.
   */
  private static boolean readsAsALabel(List<Token> tokens, Description description) {
    if (tokens.isEmpty()
        || tokens.get(0).term == Term.Glue.FILLER
        || description.landmark() != null) {
      return false;
    }
    Term.Kind kind = description.kind();
    if (kind == null) {
      return !description.name().isEmpty()
          || tokens.stream().noneMatch(token -> token.term instanceof Term.Side);
    }
    return description.name().isEmpty() && !description.isLocated() && !kind.isInput();
  }

  /** People also say "the icon left Share" and "the left icon of Share". */
  private static void findLooseRelations(List<Token> tokens) {
    for (int at = 0; at + 2 < tokens.size(); at++) {
      boolean kindFirst =
          tokens.get(at).term instanceof Term.Kind && tokens.get(at + 2).term == null;
      boolean sideFirst =
          tokens.get(at + 1).term instanceof Term.Kind
              && tokens.get(at + 2).term == Term.Glue.FILLER
              && at + 3 < tokens.size()
              && tokens.get(at + 3).term == null;
      Token side = tokens.get(kindFirst ? at + 1 : at);
      if ((kindFirst || sideFirst)
          && (side.term == Term.Side.LEFT || side.term == Term.Side.RIGHT)) {
        tokens.set(at, tokens.get(kindFirst ? at : at + 1));
        tokens.set(
            at + 1,
            new Token(
                side.words,
                side.term == Term.Side.LEFT ? Term.Relation.LEFT : Term.Relation.RIGHT));
      }
    }
  }

  /** In "the zoom in button", "in" is all that tells it from the zoom out button. */
  private static void keepParticles(List<Token> tokens) {
    for (int at = 1; at + 1 < tokens.size(); at++) {
      Term before = tokens.get(at - 1).term;
      boolean endsTheName =
          tokens.get(at + 1).term instanceof Term.Kind
              && (at + 2 == tokens.size() || tokens.get(at + 2).term != null);
      if (tokens.get(at).term == Term.Glue.FILLER
          && endsTheName
          && (before == null || before instanceof Term.Kind)) {
        tokens.set(at - 1, new Token(tokens.get(at - 1).words, null));
        tokens.set(at, new Token(tokens.get(at).words, null));
      }
    }
  }

  private List<Token> tokens(List<String> words) {
    List<Token> tokens = new ArrayList<>();
    for (int at = 0; at < words.size(); ) {
      var term = language.terms().at(words, at);
      int name = nameLengthAt(words, at);
      Token token =
          term != null && term.length() >= name
              ? new Token(words.subList(at, term.to()), term.value())
              : new Token(words.subList(at, at + Math.max(1, name)), null);
      tokens.add(token);
      at += token.words.size();
    }
    return tokens;
  }

  /** The longest label or icon name of several words that starts here; 0 if there is none. */
  private int nameLengthAt(List<String> words, int at) {
    for (int end = words.size(); end > at + 1; end--) {
      List<String> name = language.numbers().toDigits(words.subList(at, end));
      if (labelKeys.contains(Sounds.key(name)) || !language.icons().called(name).isEmpty()) {
        return end - at;
      }
    }
    return 0;
  }

  private Description describe(List<Token> tokens) {
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.get(at).term instanceof Term.Relation relation) {
        Description landmark = describe(tokens.subList(at + 1, tokens.size()));
        if (!landmark.name().isEmpty() || landmark.kind() != null || onlyALabel(landmark)) {
          return describe(tokens.subList(0, at), relation, landmark);
        }
        // "Left of the page" names a side and no neighbour, and "below the top bar" is at the top.
        tokens = new ArrayList<>(tokens);
        tokens.set(
            at,
            new Token(
                tokens.get(at).words,
                landmark.sides().isEmpty() ? sideFor(relation) : Term.Glue.FILLER));
      }
    }
    return describe(tokens, null, null);
  }

  private boolean onlyALabel(Description landmark) {
    return labelKeys.contains(Sounds.key(landmark.fullName()));
  }

  private static Term sideFor(Term.Relation relation) {
    return switch (relation) {
      case LEFT -> Term.Side.LEFT;
      case RIGHT -> Term.Side.RIGHT;
      case ABOVE -> Term.Side.TOP;
      case BELOW -> Term.Side.BOTTOM;
      case BEFORE, AFTER, BESIDE -> Term.Glue.FILLER;
    };
  }

  private Description describe(
      List<Token> tokens, Term.@Nullable Relation relation, @Nullable Description landmark) {
    List<String> name = new ArrayList<>();
    List<String> fullName = new ArrayList<>();
    Set<Term.Side> sides = EnumSet.noneOf(Term.Side.class);
    Set<Term.Side> countFrom = EnumSet.noneOf(Term.Side.class);
    Term.Kind kind = null;
    int place = 0;
    int row = 0;
    boolean counting = false;
    for (int at = 0; at < tokens.size(); at++) {
      Term term = tokens.get(at).term;
      Term next = at + 1 < tokens.size() ? tokens.get(at + 1).term : null;
      if (term == null) {
        name.addAll(tokens.get(at).words);
      } else if (term instanceof Term.Kind said) {
        // In "the image option" the vaguer word adds nothing; in "the photo icon" the last counts.
        kind =
            kind != null && (said == Term.Kind.ITEM || (said == Term.Kind.TEXT && !name.isEmpty()))
                ? kind
                : said;
      } else if (term instanceof Term.Ordinal ordinal && next == Term.Glue.ROW) {
        row = ordinal.place();
      } else if (term instanceof Term.Ordinal ordinal) {
        place = place == 0 ? ordinal.place() : place;
      } else if (next == Term.Glue.ROW
          && place != 0
          && (term == Term.Side.TOP || term == Term.Side.BOTTOM)) {
        row = term == Term.Side.TOP ? 1 : -1;
      } else if (term instanceof Term.Side side) {
        (counting && place != 0 ? countFrom : sides).add(side);
      }
      counting |= term == Term.Glue.FROM;
      if (term == null
          || term == Term.Glue.LOOKS
          || term instanceof Term.Ordinal
          || (term instanceof Term.Kind && isInsideName(tokens, at))) {
        fullName.addAll(tokens.get(at).words);
      }
    }
    if (row != 0 && place == 0 && kind == null && name.isEmpty()) {
      return new Description(
          List.of(), List.of(), Term.Kind.ITEM, row, 0, sides, countFrom, relation, landmark);
    }
    Numbers numbers = language.numbers();
    return new Description(
        numbers.toDigits(name),
        numbers.toDigits(fullName),
        kind,
        place,
        row,
        sides,
        countFrom,
        relation,
        landmark);
  }

  /** A word of kind is part of the name when another follows it, as in "the photo button". */
  private static boolean isInsideName(List<Token> tokens, int at) {
    return at + 1 < tokens.size() && tokens.get(at + 1).term instanceof Term.Kind;
  }
}
