package org.sayso.fleet.screen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.ScreenElements;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/**
 * An uploaded screen, decoded to a tree. Where the words are not public, their digest stands in as
 * the label. Two are equal only if they are the same object.
 */
public final class ObservedScreen {
  private final Scrape scrape;
  private final Screen screen;
  private final Reporter reporter;
  private final @Nullable String language;

  private final List<Anchor> anchorByPosition;

  private final Set<String> hashes;
  private final Set<Anchor> anchors;

  /** Worked out on first use, since few screens are ever matched. */
  private @Nullable List<String> appearances;

  private @Nullable ScreenElements elements;

  private ObservedScreen(
      Scrape scrape,
      Reporter reporter,
      @Nullable String language,
      Function<String, @Nullable String> wordsOf) {
    this.scrape = scrape;
    this.reporter = reporter;
    this.language = language;
    anchorByPosition = new ArrayList<>();
    hashes = new HashSet<>();
    anchors = new HashSet<>();
    // What depends on unknown words is found by changing them all and seeing what changes.
    screen = decode(scrape, wordsOf, (text, node) -> text);
    Screen varied = decode(scrape, wordsOf, (text, node) -> "unknown" + node);
    for (Node node : screen.nodes()) {
      Anchor anchor = Anchor.of(screen, node);
      Anchor other = Anchor.of(varied, varied.nodes().get(node.position()));
      anchorByPosition.add(anchor);

      if (anchor.hash().equals(other.hash())) {
        hashes.add(anchor.hash());
      }
      if (anchor.equals(other)) {
        anchors.add(anchor);
      }
    }
  }

  private ObservedScreen(ObservedScreen same, SightingRecord record) {
    reporter = Reporter.device(record);
    language = record.getSighting().getLanguage();
    scrape = same.scrape;
    screen = same.screen;

    anchorByPosition = same.anchorByPosition;
    hashes = same.hashes;
    anchors = same.anchors;
  }

  /** {@code wordsOf} gives a text's published words, or null. */
  public static ObservedScreen ofPublisher(
      Scrape scrape, Function<String, @Nullable String> wordsOf) {
    return new ObservedScreen(scrape, Reporter.publisher(scrape), null, wordsOf);
  }

  public static ObservedScreen ofDevice(
      Scrape outline, SightingRecord record, Function<String, @Nullable String> wordsOf) {
    return new ObservedScreen(
        outline, Reporter.device(record), record.getSighting().getLanguage(), wordsOf);
  }

  /** The very same outline from another device, without decoding it again. */
  public ObservedScreen reportedBy(SightingRecord record) {
    return new ObservedScreen(this, record);
  }

  public Scrape scrape() {
    return scrape;
  }

  public Screen screen() {
    return screen;
  }

  public ScreenElements elements() {
    if (elements == null) {
      elements = new ScreenElements(screen);
    }
    return elements;
  }

  public ScreenIdentity identity() {
    return screen.identity();
  }

  public Reporter reporter() {
    return reporter;
  }

  public boolean trusted() {
    return reporter.trusted();
  }

  /** A publisher states no language, and so may share any. */
  public boolean sharesLanguage(ObservedScreen other) {
    return language == null || other.language == null || language.equals(other.language);
  }

  public double likeness(ObservedScreen other) {
    return identity().likeness(other.identity());
  }

  public boolean isSameScreenAs(ObservedScreen other) {
    return likeness(other) >= ScreenIdentity.SAME_SCREEN;
  }

  /** Whether the node's anchor is made of published words alone. */
  public boolean isPublic(Node node) {
    return anchors.contains(anchorOf(node));
  }

  public Anchor anchorOf(Node node) {
    return anchorByPosition.get(node.position());
  }

  /** The node's id and name, which an update leaves as they are unless it means to change them. */
  public String appearanceOf(Node node) {
    return appearances().get(node.position());
  }

  public boolean shows(String appearance) {
    return appearances().contains(appearance);
  }

  private List<String> appearances() {
    if (appearances == null) {
      appearances =
          screen.nodes().stream()
              .map(node -> node.view().idName() + "\n" + ElementIdentity.nameOf(node))
              .toList();
    }
    return appearances;
  }

  /** The hashes on it that are made of published words alone. */
  public Set<String> hashes() {
    return hashes;
  }

  /** The anchors on it that are made of published words alone. */
  public Set<Anchor> anchors() {
    return anchors;
  }

  /** Whether every word on it is published. */
  public boolean allWordsPublic() {
    return anchors.containsAll(anchorByPosition);
  }

  /** The tree with its published words, and what {@code otherwise} gives for any other text. */
  public static Screen decode(
      Scrape scrape,
      Function<String, @Nullable String> wordsOf,
      BiFunction<String, Integer, String> otherwise) {
    return Scrapes.decode(
        scrape,
        (text, node) -> {
          String words = text.isEmpty() ? text : wordsOf.apply(text);
          return words != null ? words : otherwise.apply(text, node);
        });
  }
}
