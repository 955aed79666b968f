package org.sayso.engine.learn;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.route.Effect;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Page;
import org.sayso.core.screen.Role;
import org.sayso.core.text.Folding;
import org.sayso.engine.drive.Destination;
import org.sayso.engine.learn.CrawlDecision.Press;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Decides what a crawl may press on one screen. Nobody has seen what these controls do, so it is
 * not enough that nothing speaks against one: its words or its place must show that it only leads
 * on.
 */
final class CrawlPolicy {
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
  private final Page page;
  private final LayoutRoles layout;
  private final OutlineReader outlines;
  private final boolean english;

  /** Rows hold names and messages, which say nothing of the app's language. */
  private final boolean englishFrame;

  /** A web app saves as it goes, so even "New" and "Edit" leave a draft behind. */
  private final boolean web;

  CrawlPolicy(Scene scene, Function<Node, Destination> destinations) {
    this.scene = scene;
    this.destinations = destinations;
    layout = new LayoutRoles(scene);
    page = scene.screen().page();
    outlines = scene.outlineReader();
    // Descriptions come from libraries, in the phone's language and not the app's.
    english = readsAsEnglish(scene, node -> node.view().text());
    englishFrame =
        readsAsEnglish(
            scene, node -> LayoutRoles.rowOf(node) == null ? node.view().ownLabel() : "");
    web = scene.screen().isWebPage();
  }

  private static boolean readsAsEnglish(Scene scene, Function<Node, String> wording) {
    List<String> labels =
        scene.elements().stream()
            .map(element -> wording.apply(element.node()))
            .filter(label -> WORD.matcher(label).find())
            .collect(toList());
    long known =
        labels.stream()
            .filter(label -> !FOREIGN_LETTER.matcher(label).find())
            .map(Folding::words)
            // Other languages borrow nouns, but put words of their own before them.
            .filter(
                words ->
                    ControlWords.ENGLISH.isIn(words)
                        || Stream.of(ControlWords.values()).anyMatch(list -> list.starts(words)))
            .count();
    return known >= ENGLISH_SHARE * labels.size();
  }

  /**
   * @param amongChoices the control came into sight after a press that was to show options
   */
  CrawlDecision judge(UiElement control, boolean amongChoices) {
    Node node = control.node();
    List<String> label = Folding.words(node.title());
    if (control.shape() == Shape.FIELD) {
      return SkipReason.FIELD;
    }
    // A switch inside a row may be a control of its own, and a tap on the row still flips it.
    Optional<Node> toggle = node.subtree().filter(Node::isToggle).findFirst();
    if (toggle.isPresent() || control.shape().isToggle() || control.shape() == Shape.SLIDER) {
      return toggle.orElse(node).role().isOption() ? SkipReason.OPTION : SkipReason.SWITCH;
    }
    if (ControlWords.DISMISS.is(label)) {
      return SkipReason.DISMISSES;
    }
    if (ControlWords.FORMAT_SETTING.ends(label)
        && layout.isSetting(control)
        && !amongChoices
        && scene.language().riskyWords().risksOf(label.subList(0, label.size() - 1)).isEmpty()
        && !startsWithAVerb(label)) {
      return Press.CHOICES;
    }
    if (scene.safetyOf(control).isRisky()) {
      return SkipReason.RISKY;
    }
    if ((ControlWords.ACKNOWLEDGE.is(label) || ControlWords.PROCEED.is(label))
        && layout.isNotice()) {
      return judgeNotice();
    }
    // A tab may be called "Sync" or "Import". One that is called "Dark" is an option all the same.
    if (destinations.apply(node) == Destination.PANEL && !ControlWords.VALUE.is(label)) {
      return amongChoices || ControlWords.CHOICE.ends(label) ? Press.CHOICES : Press.PLACE;
    }
    List<String> id = tellingIdWords(node);
    boolean readable = isReadable(node, label);
    Optional<SkipReason> objection = objectionTo(control, label);
    if (!objection.isPresent() && !readable) {
      objection = objectionTo(control, id);
    }
    if (objection.isPresent()) {
      return objection.get();
    }
    if (layout.isPickedByATap(control)) {
      return SkipReason.OPTION;
    }
    if (amongChoices) {
      return judgeAmongChoices(control, label, id);
    }
    if (!readable && !label.isEmpty()) {
      return judgeUnread(control, id);
    }
    return expectationOf(control, label, id)
        .map(CrawlDecision.class::cast)
        .orElse(SkipReason.UNKNOWN);
  }

  /** Whether this screen, which a press of that kind led to, is one of options. */
  boolean showsChoices(Press press, String pressed, boolean wasAmongChoices) {
    // A dialog that lists the very words that opened it lists the other values too.
    boolean listsThem =
        page.floats()
            && !pressed.isEmpty()
            && scene.controls().stream()
                .anyMatch(control -> control.node().title().equals(pressed));
    return switch (press) {
      case CHOICES -> true;
      case SETTING -> !layout.isAPageOfSettings();
      case PAST_A_NOTICE -> wasAmongChoices;
      case PLACE, ROW -> listsThem;
    };
  }

  /** What a route would not pass through, a crawl doesn't either. */
  private boolean isKnownToChange(Node node) {
    return destinations.apply(node) == Destination.CHANGE
        || outlines
            .controlAt(node)
            .filter(control -> Effect.of(control, outlines.outline()) == Effect.CHANGES)
            .isPresent();
  }

  /** "Settings" is English anywhere. "Elimina account" only ends like it. */
  private boolean isReadable(Node node, List<String> label) {
    return !label.isEmpty()
        && !FOREIGN_LETTER.matcher(node.title()).find()
        && (english
            || ControlWords.PLACE.is(label)
            || ControlWords.CHOICE.is(label)
            || Stream.of(
                    ControlWords.BROWSE,
                    ControlWords.OPEN,
                    ControlWords.CHOOSE,
                    ControlWords.FORM,
                    ControlWords.ADD)
                .anyMatch(list -> list.starts(label)));
  }

  private CrawlDecision judgeNotice() {
    List<String> message =
        Folding.words(scene.screen().windows().stream().map(Node::label).collect(joining(" ")));
    return !english
        ? SkipReason.LANGUAGE
        : ControlWords.PERMISSION.isIn(message) ? SkipReason.PERMISSION : Press.PAST_A_NOTICE;
  }

  private Optional<SkipReason> objectionTo(UiElement control, List<String> words) {
    Node node = control.node();
    if (ControlWords.PERMISSION.isIn(words)) {
      return Optional.of(SkipReason.PERMISSION);
    }
    if (ControlWords.LEAVES_APP.isIn(words)
        || FILE_OR_ADDRESS.matcher(node.title()).find()
        || destinations.apply(node) == Destination.OUTSIDE) {
      return Optional.of(SkipReason.LEAVES);
    }

    // "Snooze time" over "10 minutes" names a setting.
    boolean setting =
        (ControlWords.CHOICE.ends(words) || ControlWords.BEFORE_A_VALUE.ends(words))
            && layout.isSetting(control)
            && layout.hasSecondLine(control);
    return isKnownToChange(node)
            || ((acts(words) || ControlWords.VALUE.starts(words)) && !setting)
            || ControlWords.ACTION_PHRASE.isIn(words)
            || (adds(words) && (web || !opensAForm(node, words)))
        ? Optional.of(SkipReason.CHANGES)
        : Optional.empty();
  }

  private static boolean adds(List<String> words) {
    return ControlWords.FORM.starts(words) || ControlWords.ADD.starts(words);
  }

  /** Verbs that may only open a form are judged by {@link #opensAForm}. */
  private static boolean acts(List<String> words) {
    return startsWithAVerb(words) && !adds(words);
  }

  private static boolean startsWithAVerb(List<String> words) {
    return ControlWords.ACTION_VERB.starts(words) || ControlWords.POSSIBLE_ACTION.starts(words);
  }

  /** {@code [alarm, time]} for {@code alarm_time_holder_2}. */
  private static List<String> tellingIdWords(Node node) {
    return node.idWords().stream()
        .filter(
            word -> !ControlWords.ID_FILLER.is(List.of(word)) && !Character.isDigit(word.charAt(0)))
        .collect(toList());
  }

  /** "New event" and "Add contact" do. "Create" on a form, and "Add contact birthdays", don't. */
  private boolean opensAForm(Node node, List<String> words) {
    if (page.isForm() && node.role() == Role.BUTTON && !node.view().text().isEmpty()) {
      return false;
    }
    return ControlWords.ADD.starts(words)
        ? words.size() == 2 || ControlWords.FORM.isIn(words)
        : ControlWords.FORM.starts(words) && (words.size() > 1 || !page.isForm());
  }

  /** "Date" in a list of ways to sort is an option, though it would lead on anywhere else. */
  private CrawlDecision judgeAmongChoices(UiElement control, List<String> label, List<String> id) {
    if (page.floats()) {
      return layout.waitsForOk() && showsAValue(control, id) ? Press.CHOICES : SkipReason.OPTION;
    }
    if (!web && control.shape() == Shape.ICON && ControlWords.PLACE.is(label)) {
      return Press.PLACE;
    }
    return !web && showsAValue(control, id) ? Press.CHOICES : SkipReason.OPTION;
  }

  /** The label may say anything, so only an id that is understood whole counts, or a tab. */
  private CrawlDecision judgeUnread(UiElement control, List<String> id) {
    if (ControlWords.PLACE.is(id)
        || ControlWords.PLACE.is(control.node().idWords())
        || scene.safetyOf(control).isHarmless()) {
      return Press.PLACE;
    }
    if (!web && ControlWords.CHOICE.is(id) && showsAValue(control, id)) {
      return Press.CHOICES;
    }
    return !web && !layout.isSetting(control) && layout.isRowWithAPage(control, englishFrame)
        ? Press.ROW
        : SkipReason.LANGUAGE;
  }

  private Optional<Press> expectationOf(UiElement control, List<String> label, List<String> id) {
    Node node = control.node();
    List<String> name = label.isEmpty() ? id : label;
    boolean brief =
        name.size()
            <= (page.floats() && !ControlWords.OPEN.starts(name) ? MAX_MENU_WORDS : MAX_NAME_WORDS);
    boolean chooses = (brief && ControlWords.CHOICE.ends(name)) || ControlWords.CHOOSE.starts(name);
    if (web) {
      return expectationOnTheWeb(destinations.apply(node), name, chooses);
    }
    boolean listed = layout.isSetting(control) || layout.isDrawerEntry(control);
    if (!listed && layout.isRowWithAPage(control, true)) {
      return Optional.of(Press.ROW);
    }
    if (control.shape() == Shape.TEXT && showsAValue(control, id)) {
      return Optional.of(Press.CHOICES);
    }
    if (scene.safetyOf(control).isHarmless()
        || ControlWords.BROWSE.starts(name)
        || (ControlWords.OPEN.starts(name)
            && ControlWords.ROWS_WITH_PAGES.ends(name)
            && name.size() <= MAX_MENU_WORDS)
        || adds(name)
        || (brief && ControlWords.PLACE.ends(name))) {
      return Optional.of(Press.PLACE);
    }
    if (chooses || showsAValue(control, id) || node.role() == Role.DROPDOWN) {
      return Optional.of(Press.CHOICES);
    }
    return Optional.of(layout.isSetting(control) ? Press.SETTING : Press.PLACE)
        .filter(press -> listed);
  }

  private static Optional<Press> expectationOnTheWeb(
      Destination destination, List<String> name, boolean chooses) {
    if (chooses) {
      // A bare button called "Theme" may as well go to the next one.
      return Optional.of(Press.CHOICES).filter(press -> destination != Destination.UNKNOWN);
    }
    if (destination == Destination.SECTION
        || (name.size() <= MAX_MENU_WORDS && ControlWords.PLACE.ends(name))) {
      return Optional.of(Press.PLACE);
    }
    return Optional.of(Press.ROW).filter(press -> destination == Destination.PAGE);
  }

  /** "7:00 am" with the id {@code alarm_time}: a press shows the picker. */
  private boolean showsAValue(UiElement control, List<String> id) {
    return ControlWords.CHOICE.ends(id)
        && !acts(id)
        && (control.shape() == Shape.TEXT || control.shape() == Shape.ITEM);
  }
}
