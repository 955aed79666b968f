package org.sayso.engine.learn;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Survey;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;
import org.sayso.engine.drive.Destination;
import org.sayso.engine.scene.Risks;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Decides what a crawl may press on one screen. Nobody has seen what these controls do, so it is
 * not enough that nothing speaks against one: its words or its place must show that it only leads
 * on.
 */
final class Caution {
  /** Beyond this a label is a sentence, and its last word doesn't name it. */
  private static final int MAX_NAME_WORDS = 5;

  /** An English screen has a listed word in about half of its labels, others in hardly any. */
  private static final double ENGLISH_SHARE = 0.3;

  /** Units and initials belong to no language. */
  private static final Pattern WORD = Pattern.compile("[a-zA-Z]{4}|[\\p{L}&&[^a-zA-Z]]");

  /** In a dialog, a longer label that ends in a place is an option: "Use phone storage". */
  private static final int MAX_MENU_WORDS = 2;

  private static final Pattern FOREIGN_LETTER = Pattern.compile("[\\p{L}&&[^a-zA-Z]]");

  /** Files and addresses open in whichever app handles them. */
  private static final Pattern FILE_OR_ADDRESS =
      Pattern.compile("\\w\\.[a-zA-Z][a-zA-Z0-9]{1,3}$|://|\\w@\\w");

  private final Scene scene;
  private final Function<Node, Destination> destinations;
  private final Furniture furniture;
  private final Survey survey;
  private final boolean english;

  /** Rows hold names and messages, which say nothing of the app's language. */
  private final boolean englishFrame;

  /** A web app saves as it goes, so even "New" and "Edit" leave a draft behind. */
  private final boolean web;

  Caution(Scene scene, ScreenPrint print, Function<Node, Destination> destinations) {
    this.scene = scene;
    this.destinations = destinations;
    furniture = new Furniture(scene, print);
    survey = new Survey(scene.screen());
    // Descriptions come from libraries, in the phone's language and not the app's.
    english = readsAsEnglish(scene, node -> node.view().text());
    englishFrame =
        readsAsEnglish(scene, node -> Furniture.rowOf(node) == null ? node.view().ownLabel() : "");
    web = scene.screen().packageName().startsWith("web.");
  }

  private static boolean readsAsEnglish(Scene scene, Function<Node, String> wording) {
    List<String> labels =
        scene.things().stream()
            .map(thing -> wording.apply(thing.node()))
            .filter(label -> WORD.matcher(label).find())
            .collect(toList());
    long known =
        labels.stream()
            .filter(label -> !FOREIGN_LETTER.matcher(label).find())
            .map(Folding::words)
            // Other languages borrow nouns, but put words of their own before them.
            .filter(
                words ->
                    Cue.ENGLISH.isIn(words)
                        || Stream.of(Cue.values()).anyMatch(cue -> cue.starts(words)))
            .count();
    return known >= ENGLISH_SHARE * labels.size();
  }

  /**
   * @param amongChoices the control came into sight after a press that was to show options
   */
  Verdict judge(UiElement control, boolean amongChoices) {
    Node node = control.node();
    List<String> label = Folding.words(node.title());
    if (control.shape() == Shape.FIELD) {
      return Skip.FIELD;
    }
    Optional<Shape> input = furniture.inputIn(control);
    if (input.isPresent()) {
      return input.get() == Shape.RADIO ? Skip.OPTION : Skip.SWITCH;
    }
    if (Cue.DISMISS.is(label)) {
      return Skip.DISMISSES;
    }
    if (Cue.HARMLESS.ends(label)
        && furniture.isSetting(control)
        && !amongChoices
        && !isRisky(label.subList(0, label.size() - 1))
        && !Cue.VERB.starts(label)) {
      return Verdict.Way.CHOICES;
    }
    if (Risks.ofTapping(control, scene)) {
      return Skip.RISKY;
    }
    if (Cue.NOTICE.is(label) && furniture.isNotice()) {
      return judgeNotice();
    }
    List<String> id = Furniture.tellingIdWords(node);
    boolean readable = isReadable(node, label);
    Optional<Skip> objection = objectionTo(control, label);
    if (!objection.isPresent() && !readable) {
      objection = objectionTo(control, id);
    }
    if (objection.isPresent()) {
      return objection.get();
    }
    if (furniture.isPickedByATap(control)) {
      return Skip.OPTION;
    }
    if (amongChoices) {
      return judgeAmongChoices(control, label, id);
    }
    if (!readable && !label.isEmpty()) {
      return judgeUnread(control, id);
    }
    return wayOf(control, label, id).map(Verdict.class::cast).orElse(Skip.UNKNOWN);
  }

  /** Whether this screen, which a press of that way led to, is one of options. */
  boolean showsChoices(Verdict.Way way, String pressed, boolean wasAmongChoices) {
    // A dialog that lists the very words that opened it lists the other values too.
    boolean listsThem =
        furniture.floats()
            && !pressed.isEmpty()
            && scene.controls().stream()
                .anyMatch(control -> control.node().title().equals(pressed));
    return switch (way) {
      case CHOICES -> true;
      case SETTING -> !furniture.isAPageOfSettings();
      case PAST_A_NOTICE -> wasAmongChoices;
      case PLACE, ROW -> listsThem;
    };
  }

  private boolean isRisky(List<String> words) {
    return !scene.language().riskyWords().risksOf(words).isEmpty();
  }

  /** What a route would not pass through, a crawl doesn't either. */
  private boolean isKnownToChange(Node node) {
    return destinations.apply(node) == Destination.CHANGE
        || survey
            .controlAt(node)
            .filter(control -> Effect.of(control, survey.outline()) == Effect.CHANGES)
            .isPresent();
  }

  /** "Settings" is English anywhere. "Elimina account" only ends like it. */
  private boolean isReadable(Node node, List<String> label) {
    return !label.isEmpty()
        && !FOREIGN_LETTER.matcher(node.title()).find()
        && (english
            || Cue.PLACE.is(label)
            || Cue.CHOICE.is(label)
            || Stream.of(Cue.OPENS, Cue.OPEN, Cue.CHOOSES, Cue.FORM, Cue.ADDS)
                .anyMatch(cue -> cue.starts(label)));
  }

  private Verdict judgeNotice() {
    List<String> message =
        Folding.words(scene.screen().windows().stream().map(Node::label).collect(joining(" ")));
    return !english
        ? Skip.LANGUAGE
        : Cue.PERMISSION.isIn(message) ? Skip.PERMISSION : Verdict.Way.PAST_A_NOTICE;
  }

  private Optional<Skip> objectionTo(UiElement control, List<String> words) {
    Node node = control.node();
    if (Cue.PERMISSION.isIn(words)) {
      return Optional.of(Skip.PERMISSION);
    }
    if (Cue.LEAVES.isIn(words)
        || FILE_OR_ADDRESS.matcher(node.title()).find()
        || destinations.apply(node) == Destination.OUTSIDE) {
      return Optional.of(Skip.LEAVES);
    }
    boolean adds = Cue.FORM.starts(words) || Cue.ADDS.starts(words);
    // "Snooze time" over "10 minutes" names a setting.
    boolean setting =
        (Cue.CHOICE.ends(words) || Cue.BEFORE_A_VALUE.ends(words))
            && furniture.isSetting(control)
            && furniture.lines(control) > 1;
    return isKnownToChange(node)
            || ((Cue.VERB.starts(words) || Cue.VALUE.starts(words)) && !setting)
            || Cue.DEED.isIn(words)
            || (adds && (web || !opensAForm(node, words)))
        ? Optional.of(Skip.CHANGES)
        : Optional.empty();
  }

  /** "New event" and "Add contact" do. "Create" on a form, and "Add contact birthdays", don't. */
  private boolean opensAForm(Node node, List<String> words) {
    if (furniture.isForm()
        && node.view().className().endsWith("Button")
        && !node.view().text().isEmpty()) {
      return false;
    }
    return Cue.ADDS.starts(words)
        ? words.size() == 2 || Cue.FORM.isIn(words)
        : Cue.FORM.starts(words) && (words.size() > 1 || !furniture.isForm());
  }

  /** "Date" in a list of ways to sort is an option, though it would lead on anywhere else. */
  private Verdict judgeAmongChoices(UiElement control, List<String> label, List<String> id) {
    if (furniture.floats()) {
      return furniture.waitsForOk() && showsAValue(control, id) ? Verdict.Way.CHOICES : Skip.OPTION;
    }
    if (!web && control.shape() == Shape.ICON && Cue.PLACE.is(label)) {
      return Verdict.Way.PLACE;
    }
    return !web && showsAValue(control, id) ? Verdict.Way.CHOICES : Skip.OPTION;
  }

  /** The label may say anything, so only an id that is understood whole counts, or a tab. */
  private Verdict judgeUnread(UiElement control, List<String> id) {
    if (Cue.PLACE.is(id)
        || Cue.PLACE.is(Folding.idWords(control.node().view().idName()))
        || furniture.isTab(control)
        || furniture.isOverflowButton(control)) {
      return Verdict.Way.PLACE;
    }
    if (!web && Cue.CHOICE.is(id) && showsAValue(control, id)) {
      return Verdict.Way.CHOICES;
    }
    return !web && !furniture.isSetting(control) && furniture.isRowWithAPage(control, englishFrame)
        ? Verdict.Way.ROW
        : Skip.LANGUAGE;
  }

  private Optional<Verdict.Way> wayOf(UiElement control, List<String> label, List<String> id) {
    Node node = control.node();
    List<String> name = label.isEmpty() ? id : label;
    boolean brief =
        name.size()
            <= (furniture.floats() && !Cue.OPEN.starts(name) ? MAX_MENU_WORDS : MAX_NAME_WORDS);
    boolean chooses = (brief && Cue.CHOICE.ends(name)) || Cue.CHOOSES.starts(name);
    if (web) {
      // No dialog sets options apart there, so what may show some is left alone.
      return chooses ? Optional.empty() : wayOnTheWeb(destinations.apply(node), name);
    }
    boolean listed = furniture.isSetting(control) || furniture.isInADrawer(control);
    if (!listed && furniture.isRowWithAPage(control, true)) {
      return Optional.of(Verdict.Way.ROW);
    }
    if (control.shape() == Shape.TEXT && showsAValue(control, id)) {
      return Optional.of(Verdict.Way.CHOICES);
    }
    if (furniture.isTab(control)
        || Cue.OPENS.starts(name)
        || (Cue.OPEN.starts(name) && Cue.PAGES.ends(name) && name.size() <= MAX_MENU_WORDS)
        || Cue.FORM.starts(name)
        || Cue.ADDS.starts(name)
        || (brief && Cue.PLACE.ends(name))
        || (label.isEmpty() && Cue.PLACE.is(Folding.idWords(node.view().idName())))) {
      return Optional.of(Verdict.Way.PLACE);
    }
    if (chooses || showsAValue(control, id) || node.view().className().endsWith("Spinner")) {
      return Optional.of(Verdict.Way.CHOICES);
    }
    return Optional.of(furniture.isSetting(control) ? Verdict.Way.SETTING : Verdict.Way.PLACE)
        .filter(way -> listed);
  }

  private static Optional<Verdict.Way> wayOnTheWeb(Destination destination, List<String> name) {
    if (destination == Destination.SECTION
        || (name.size() <= MAX_MENU_WORDS && Cue.PLACE.ends(name))) {
      return Optional.of(Verdict.Way.PLACE);
    }
    return Optional.of(Verdict.Way.ROW).filter(way -> destination == Destination.PAGE);
  }

  /** "7:00 am" with the id {@code alarm_time}: a press shows the picker. */
  private boolean showsAValue(UiElement control, List<String> id) {
    return Cue.CHOICE.ends(id)
        && !Cue.VERB.starts(id)
        && (control.shape() == Shape.TEXT || control.shape() == Shape.ITEM);
  }
}
