package org.sayso.engine.teach;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.text.Folding;
import org.sayso.engine.owner.Owner;
import org.sayso.engine.owner.OwnerReader;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.TaughtPhrase;

/** Whether an element on the screen at hand is on the row and page that a phrase was taught on. */
final class OwnerCheck {
  /** From the best to the worst. */
  enum Fit {
    SAME,
    /** It was not stored, or an update may have reworded it. A yes settles it. */
    UNSURE,
    OTHER_PAGE,
    OTHER_ROW
  }

  /** When the page counts. The row always does. */
  enum PageRule {
    /** Unless a tap on the element is known to be harmless. */
    USUAL,
    /** Words are typed there, though a tap on a field is harmless. */
    ALWAYS,
    /** The user has just named the page, as a parameter. */
    NEVER
  }

  private final TaughtPhrase phrase;
  private final Scene scene;
  private final PageRule pageRule;
  private final List<String> typed;
  private final OwnerReader owners;
  private final Map<UiElement, Owner> read = new HashMap<>();

  /** {@code typed} is what a sequence's earlier steps have put into fields. */
  OwnerCheck(TaughtPhrase phrase, Scene scene, PageRule pageRule, List<String> typed) {
    this.phrase = phrase;
    this.scene = scene;
    this.pageRule = pageRule;
    this.typed = typed;
    owners = new OwnerReader(scene.screen());
  }

  Owner ownerOf(UiElement element) {
    return read.computeIfAbsent(element, unused -> owners.of(element.node()));
  }

  /** The elements that look like the taught one and may be in its row, wherever they now stand. */
  List<UiElement> lookAlikes() {
    return scene.targetsFor(phrase.owner().map(owners::candidatesFor).orElse(List.of()));
  }

  /** {@code migrated} says that the fleet knows the element for the taught one's successor. */
  Fit of(UiElement element, boolean migrated) {
    Owner taught = phrase.owner().orElse(null);
    if (taught == null) {
      return withoutAnOwner(element);
    }
    return Collections.max(List.of(ofRow(taught, element, migrated), ofPage(element)));
  }

  private Fit ofRow(Owner taught, UiElement element, boolean migrated) {
    Owner now = ownerOf(element);
    Node node = element.node();
    boolean updated = taught.version() != now.version();
    if (!taught.hasNumbersOf(now)
        || !taught.isNoNamesake(now)
        || (!updated && !taught.hasLabelOf(now))) {
      return Fit.OTHER_ROW;
    }
    if (taught.hasRow() != now.hasRow() && taught.isRearrangedAs(now)) {
      return Fit.SAME;
    }
    // The fleet knows rows by their titles, so it can vouch only for one that is in the anchor.
    boolean renamed =
        migrated
            && (owners.isItsRow(node)
                || (node.row() != null && !phrase.anchor().context().isEmpty()));
    if (!taught.hasRowNameOf(now) && !renamed) {
      return updated && (owners.isItsRow(node) || taught.hasRow() != now.hasRow())
          ? Fit.UNSURE
          : Fit.OTHER_ROW;
    }
    boolean opensOrFlips = opensOrFlips(element);
    if (!opensOrFlips && !taught.hasRowBracketsOf(now)) {
      return Fit.OTHER_ROW;
    }
    // Under a setting stands its value, and under a chat's name the latest message.
    boolean onlyTheNameCounts = opensOrFlips && !taught.isNamedBelow() && !now.isNamedBelow();
    return onlyTheNameCounts || taught.hasRowDetailsOf(now)
        ? Fit.SAME
        : updated ? Fit.UNSURE : Fit.OTHER_ROW;
  }

  /** Leaves the row aside, for an element that was found by words that the user said. */
  Fit ofPage(UiElement element) {
    Owner taught = phrase.owner().orElse(null);
    if (taught == null || isOnEveryPage(element)) {
      return Fit.SAME;
    }
    Owner now = ownerOf(element);
    boolean risky = isRisky(element);
    boolean updated = taught.version() != now.version();
    if (!hasFields(taught, element) || !hasPageBrackets(taught, element)) {
      return updated && !risky ? Fit.UNSURE : Fit.OTHER_PAGE;
    }
    boolean sameName = taught.hasPageNameOf(now);
    if (taught.isRearrangedAs(now) || (sameName && hasPageDetails(taught, element))) {
      return Fit.SAME;
    }
    return updated && (sameName || !risky) ? Fit.UNSURE : Fit.OTHER_PAGE;
  }

  /** "Cancel" leaves a form whatever stands in it. */
  private boolean hasFields(Owner taught, UiElement element) {
    boolean risky = isRisky(element);
    return (!risky && ControlWords.returns(element.title()))
        || owners.hasFieldsOf(taught, element.node(), typed, risky);
  }

  /** "Inbox (3)" can't be told from "Backup (3)", so only what leads on ignores the number. */
  private boolean hasPageBrackets(Owner taught, UiElement element) {
    return taught.hasPageBracketsOf(ownerOf(element))
        || opensOrFlips(element)
        || (!isRisky(element) && ControlWords.FORM.starts(Folding.words(element.title())));
  }

  private boolean opensOrFlips(UiElement element) {
    Node node = element.node();
    return !isRisky(element) && (owners.isItsRow(node) || node.toggle().isPresent());
  }

  private boolean hasPageDetails(Owner taught, UiElement element) {
    Owner now = ownerOf(element);
    boolean strictly = isRisky(element) || scene.screen().page().floats();
    return taught.hasPageDetailsOf(now, strictly || isInABarOrMenu(element))
        && !(strictly && taught.isPageBlankIn(now));
  }

  /**
   * A phrase from VoiceOS or an earlier release's file has only its anchor, which knows a row's
   * title.
   */
  private Fit withoutAnOwner(UiElement element) {
    Node node = element.node();
    boolean rowIsKnown = !ownerOf(element).hasRow() || owners.isItsRow(node);
    List<String> lines = owners.describe(node);
    boolean pageIsKnown =
        isOnEveryPage(element)
            || (!isRisky(element)
                && (owners.isItsRow(node)
                    || (isInABarOrMenu(element) && lines.size() == 1)
                    || lines.isEmpty()
                    || lines.stream().anyMatch(this::phraseEndsWith)));
    return rowIsKnown && pageIsKnown ? Fit.SAME : Fit.UNSURE;
  }

  /** "Write to Mum", on a page with the line "Mum". */
  private boolean phraseEndsWith(String name) {
    return Folding.fold(phrase.phrase()).endsWith(" " + Folding.fold(name));
  }

  private boolean isOnEveryPage(UiElement element) {
    Node node = element.node();
    return switch (pageRule) {
      case NEVER -> true;
      case ALWAYS -> false;
      case USUAL ->
          scene.safetyOf(element).isHarmless()
              || (!isRisky(element)
                  && (node.isJustInside(Region.TAB_BAR::is) || Region.DRAWER.contains(node)));
    };
  }

  /** Such a control acts on whatever the page shows, be it only a mail's subject. */
  private boolean isInABarOrMenu(UiElement element) {
    Node node = element.node();
    return owners.isInTopBar(node) || Region.MENU.contains(node);
  }

  private boolean isRisky(UiElement element) {
    return scene.safetyOf(element).isRisky();
  }
}
