package org.sayso.core.safety;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.MergedLabel;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.Visibility;
import org.sayso.core.text.Folding;

/** Works out the {@link TapSafety} of one screen's controls, for commands, routes and crawls. */
public final class TapClassifier {
  /** A screen with no more controls than this is a question, and its buttons are the answers. */
  private static final int MAX_ANSWERS = 4;

  /** A tab bar is at most this share of the screen's shorter side high. */
  private static final double MAX_BAR_HEIGHT = 0.3;

  /** Too common in ids to mark a tab bar, unless one of its entries is selected. */
  private static final Set<String> NAVIGATION_IDS = Set.of("nav", "navigation");

  private final Screen screen;
  private final RiskyWords riskyWords;
  private final Predicate<String> agrees;
  private final Predicate<String> declines;
  private final boolean asksAQuestion;
  private @Nullable List<Node> riskyTexts;
  private @Nullable Boolean hasAMessage;

  /** With the built-in words, for where the user's language is not known. */
  public TapClassifier(Screen screen) {
    this(
        screen,
        RiskyWords.builtIn(),
        label -> ControlWords.ACKNOWLEDGE.is(Folding.words(label)),
        ControlWords::returns);
  }

  /** {@code agrees} knows labels such as "OK", and {@code declines} those such as "Cancel". */
  public TapClassifier(
      Screen screen, RiskyWords riskyWords, Predicate<String> agrees, Predicate<String> declines) {
    this.screen = screen;
    this.riskyWords = riskyWords;
    this.agrees = agrees;
    this.declines = declines;
    asksAQuestion =
        visibleNodes().filter(node -> node.takesTaps() && !node.is(Trait.DISABLED)).count()
            <= MAX_ANSWERS;
  }

  public TapSafety safetyOf(Node control) {
    if (ownParts(control).anyMatch(part -> !riskyWords.risksOf(part).isEmpty())) {
      return TapSafety.RISKY_WORDS;
    }
    if (confirmsARiskyMessage(control)) {
      return TapSafety.CONFIRMS_RISKY_MESSAGE;
    }
    if (control.role().isSlider() || control.toggle().isPresent()) {
      return TapSafety.SETS_A_VALUE;
    }
    if (control.role() == Role.FIELD || control.role() == Role.DROPDOWN) {
      return TapSafety.STARTS_INPUT;
    }
    if (navigatesUp(control)) {
      return TapSafety.NAVIGATES_UP;
    }
    if (switchesTab(control)) {
      return TapSafety.SWITCHES_TAB;
    }
    if (opensOverflowMenu(control)) {
      return TapSafety.OPENS_OVERFLOW_MENU;
    }
    return namesAPlace(control) ? TapSafety.NAMES_A_PLACE : TapSafety.NO_EVIDENCE;
  }

  /** Not a bin icon that takes its own taps, nor one that waits under the row for a swipe. */
  private Stream<Node> ownParts(Node control) {
    Visibility visibility = screen.visibility();
    return control
        .subtree()
        .filter(part -> part == control || part.control() == control)
        .filter(part -> visibility.shows(part) || !visibility.shows(control));
  }

  /** "OK" and "I'm sure" do whatever the message above them says. */
  private boolean confirmsARiskyMessage(Node control) {
    boolean mayBeAnAnswer = asksAQuestion && !declines.test(control.title());
    if (agrees.test(control.title())
        || (mayBeAnAnswer && control.role() == Role.BUTTON && !control.view().text().isEmpty())) {
      return !riskyTexts().isEmpty();
    }
    // A menu's other entries are no message.
    return mayBeAnAnswer
        && screen.page().floats()
        && riskyTexts().stream().anyMatch(text -> text.control() == null);
  }

  private List<Node> riskyTexts() {
    if (riskyTexts == null) {
      riskyTexts =
          visibleNodes()
              .filter(TapClassifier::mayBeAMessage)
              .filter(text -> !riskyWords.risksOf(Folding.words(text.label())).isEmpty())
              .collect(toList());
    }
    return riskyTexts;
  }

  private static boolean mayBeAMessage(Node node) {
    return node.view().hasLabel()
        && (node.control() == null
            || (!node.view().text().isEmpty()
                && !node.isToggle()
                && node.role() != Role.BUTTON
                && node.role() != Role.FIELD));
  }

  private Stream<Node> visibleNodes() {
    return screen.nodes().stream().filter(screen.visibility()::shows);
  }

  /** {@link Node#isTab} is not enough, since a strip of options has a selected entry too. */
  private boolean switchesTab(Node control) {
    Node bar = control.parent();
    Bounds display = screen.bounds();
    double maxHeight = MAX_BAR_HEIGHT * Math.min(display.width(), display.height());
    return bar != null
        && !screen.page().floats()
        && (MergedLabel.announcesATab(control)
            ? control.bounds().height() <= maxHeight
            : control.isJustInside(
                above ->
                    (Region.TAB_BAR.is(above) || above.hasIdWord(NAVIGATION_IDS))
                        && above.bounds().height() <= maxHeight))
        && bar.children().stream()
            .anyMatch(other -> other != control && other.bounds().isLevelWith(control.bounds()))
        && bar.subtree().anyMatch(part -> part != bar && part.is(Trait.SELECTED));
  }

  /** It has no id, unlike the app's own. One with other words may be a cross that discards. */
  private static boolean navigatesUp(Node control) {
    Node bar = control.parent();
    return bar != null
        && Region.TOOLBAR.is(bar)
        && control == bar.children().get(0)
        && control.view().simpleClassName().equals("ImageButton")
        && control.view().resourceId().isEmpty()
        && (control.title().isEmpty()
            || ControlWords.PLACE.isIn(Folding.words(control.title()))
            || bar.closest(above -> above.role() == Role.DRAWER_LAYOUT) != null);
  }

  /** Android's own three dots have no id, and end a toolbar's menu, whose items all have one. */
  private static boolean opensOverflowMenu(Node control) {
    Node menu = control.parent();
    return menu != null
        && control.role() == Role.IMAGE
        && control.view().resourceId().isEmpty()
        && menu.role() == Role.TOOLBAR_MENU
        && control == menu.children().get(menu.children().size() - 1)
        && Region.TOOLBAR.contains(menu);
  }

  /** In a dialog's list, "Home" may as well be an option. */
  private boolean namesAPlace(Node control) {
    List<String> label = Folding.words(control.title());
    List<String> name = label.isEmpty() ? control.idWords() : label;
    boolean icon = control.view().text().isEmpty() && control.children().isEmpty();
    return (ControlWords.PLACE.is(name) || (icon && speaksOnlyOfPlaces(name)))
        && !(screen.page().floats() && control.row() != null)
        && !answersAMessage(control);
  }

  /** "More" under "Five more lives cost 90 gems" is no place. */
  private boolean answersAMessage(Node control) {
    return (asksAQuestion || screen.page().floats())
        && control.role() == Role.BUTTON
        && !control.view().text().isEmpty()
        && hasAMessage();
  }

  private boolean hasAMessage() {
    if (hasAMessage == null) {
      String title = screen.page().floats() ? "" : screen.page().title();
      hasAMessage =
          visibleNodes()
              .anyMatch(
                  node ->
                      node.control() == null
                          && node.view().hasLabel()
                          && !node.label().equals(title));
    }
    return hasAMessage;
  }

  /** As in "Open navigation drawer" and {@code btn_overflow}. */
  private static boolean speaksOnlyOfPlaces(List<String> name) {
    return ControlWords.PLACE.ends(name)
        && name.stream()
            .map(List::of)
            .allMatch(
                word ->
                    ControlWords.PLACE.is(word)
                        || ControlWords.OPEN.is(word)
                        || ControlWords.ID_FILLER.is(word));
  }
}
