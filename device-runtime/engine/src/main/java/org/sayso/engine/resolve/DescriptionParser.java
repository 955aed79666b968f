package org.sayso.engine.resolve;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Term;
import org.sayso.engine.resolve.Description.Count;
import org.sayso.engine.resolve.Description.Part;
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
    findLooseRelations(tokens);
    keepParticles(tokens);
    findContainers(tokens);
    if (tokens.stream().filter(token -> token.term instanceof Term.Relation).count()
        > MAX_RELATIONS) {
      return asName;
    }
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

  /** People also say "the icon which is left Share" and "the left icon of Share". */
  private static void findLooseRelations(List<Token> tokens) {
    for (int at = 0; at + 1 < tokens.size(); at++) {
      Token side = tokens.get(at);
      if (side.term != Term.Side.LEFT && side.term != Term.Side.RIGHT) {
        continue;
      }
      var relation =
          new Token(
              side.words, side.term == Term.Side.LEFT ? Term.Relation.LEFT : Term.Relation.RIGHT);
      if (tokens.get(at + 1).term instanceof Term.Kind) {
        if (at + 3 < tokens.size()
            && tokens.get(at + 2).term == Term.Glue.FILLER
            && tokens.get(at + 3).term == null) {
          tokens.set(at, tokens.get(at + 1));
          tokens.set(at + 1, relation);
        }
      } else if (pastFiller(tokens, at, -1)
              .filter(token -> token.term instanceof Term.Kind)
              .isPresent()
          && pastFiller(tokens, at, 1).filter(token -> token.term == null).isPresent()) {
        tokens.set(at, relation);
      }
    }
  }

  /** The nearest token that is no filler, in the direction of {@code step}. */
  private static Optional<Token> pastFiller(List<Token> tokens, int from, int step) {
    int at = from + step;
    while (at >= 0 && at < tokens.size() && tokens.get(at).term == Term.Glue.FILLER) {
      at += step;
    }
    return at >= 0 && at < tokens.size() ? Optional.of(tokens.get(at)) : Optional.empty();
  }

  /** In "the play button on the second card", it is the cards that are counted. */
  private static void findContainers(List<Token> tokens) {
    for (int at = 1; at + 2 < tokens.size(); at++) {
      if (tokens.get(at).term == Term.Glue.FILLER
          && tokens.get(at + 1).term instanceof Term.Ordinal
          && tokens.get(at + 2).term instanceof Term.Kind
          && pastFiller(tokens, at, -1)
              .filter(token -> token.term == null || token.term instanceof Term.Kind)
              .isPresent()) {
        tokens.set(at, new Token(tokens.get(at).words, Term.Relation.WITHIN));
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
      case BEFORE, AFTER, BESIDE, WITHIN -> Term.Glue.FILLER;
    };
  }

  private Description describe(
      List<Token> tokens, Term.@Nullable Relation relation, @Nullable Description landmark) {
    List<String> name = new ArrayList<>();
    List<String> fullName = new ArrayList<>();
    Map<Part, List<String>> words = new EnumMap<>(Part.class);
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      partOf(token.term)
          .ifPresent(
              part -> words.computeIfAbsent(part, unused -> new ArrayList<>()).addAll(token.words));
      if (token.term == null) {
        name.addAll(token.words);
      }
      if (token.term == null
          || token.term == Term.Glue.LOOKS
          || token.term instanceof Term.Ordinal
          || (token.term instanceof Term.Kind && termAt(tokens, at + 1) instanceof Term.Kind)) {
        fullName.addAll(token.words);
      }
    }
    Set<Term.Side> sides = EnumSet.noneOf(Term.Side.class);
    Count count = count(tokens, sides);
    Term.Kind kind = kind(tokens);
    if (kind == null
        && name.isEmpty()
        && count.place() == 0
        && count.row() != 0
        && count.column() == 0) {
      // "The third row" is the row itself.
      kind = Term.Kind.ITEM;
      count = new Count(count.row(), 0, 0, count.from());
    }
    Numbers numbers = language.numbers();
    return new Description(
        numbers.toDigits(name),
        numbers.toDigits(fullName),
        kind,
        count,
        sides,
        relation,
        landmark,
        words);
  }

  private static Optional<Part> partOf(@Nullable Term term) {
    if (term instanceof Term.Kind) {
      return Optional.of(Part.KIND);
    }
    if (term instanceof Term.Ordinal) {
      return Optional.of(Part.COUNT);
    }
    if (term instanceof Term.Side) {
      return Optional.of(Part.SIDES);
    }
    return term == Term.Glue.LOOKS ? Optional.of(Part.LOOKS) : Optional.empty();
  }

  /**
   * In "the photo icon" the last word counts. "Option" and "with the text" add nothing to a kind.
   */
  private static Term.@Nullable Kind kind(List<Token> tokens) {
    Term.Kind kind = null;
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.get(at).term instanceof Term.Kind said) {
        kind = kind == null || (!said.isVague() && said != Term.Kind.TEXT) ? said : kind;
      }
    }
    return kind;
  }

  /** Adds to {@code sides} those that are not where the count starts. */
  private static Count count(List<Token> tokens, Set<Term.Side> sides) {
    Set<Term.Side> from = EnumSet.noneOf(Term.Side.class);
    int place = 0;
    int row = 0;
    int column = 0;
    boolean counting = false;
    for (int at = 0; at < tokens.size(); at++) {
      Term term = tokens.get(at).term;
      Term next = termAt(tokens, at + 1);
      if (term instanceof Term.Ordinal ordinal) {
        row = next == Term.Glue.ROW ? ordinal.place() : row;
        column = next == Term.Glue.COLUMN ? ordinal.place() : column;
        place =
            place == 0 && next != Term.Glue.ROW && next != Term.Glue.COLUMN
                ? ordinal.place()
                : place;
      } else if (term instanceof Term.Side side
          && side.isVertical()
          && next == Term.Glue.ROW
          && place != 0) {
        row = side == Term.Side.TOP ? 1 : -1;
      } else if (term instanceof Term.Side side) {
        (counting && (place != 0 || row != 0) ? from : sides).add(side);
      }
      counting |= term == Term.Glue.FROM;
    }
    return new Count(place, row, column, from);
  }

  private static @Nullable Term termAt(List<Token> tokens, int at) {
    return at < tokens.size() ? tokens.get(at).term : null;
  }
}
