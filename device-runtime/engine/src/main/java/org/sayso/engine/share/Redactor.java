package org.sayso.engine.share;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;

/** Turns a screen into all of it that may leave the device. */
final class Redactor {
  /** Bounds are widened to this many pixels, so that a view's width doesn't spell out its text. */
  private static final int GRID = 32;

  /** Which switches are on, and which tab is open, is the user's business. */
  private static final int CHOICES =
      Trait.CHECKED.bit() | Trait.SELECTED.bit() | Trait.FOCUSED.bit();

  private final String packageName;
  private final PersonalContent personal;
  private final Set<Node> splitSecrets;
  private final Set<String> privateHere;
  private final Predicate<String> knownPrivate;
  private final Set<String> wanted;
  private final Set<String> revealed = new TreeSet<>();

  private Redactor(Screen screen, Predicate<String> knownPrivate, Set<String> wanted) {
    this.packageName = screen.packageName();
    this.personal = new PersonalContent(screen);
    this.splitSecrets = SplitSecrets.on(screen);
    this.privateHere = privateFragmentsOn(screen);
    this.knownPrivate = knownPrivate;
    this.wanted = wanted;
  }

  /**
   * Reveals the words of the {@code wanted} digests, but never of a text that it withholds.
   *
   * @param knownPrivate whether a fragment is one of the private ones kept from earlier screens
   */
  static Sighting redact(
      Screen screen, String language, Predicate<String> knownPrivate, Set<String> wanted) {
    return redact(screen, Map.of(), language, knownPrivate, wanted);
  }

  /** A taught name is treated as any text is, and left out where that would be withheld. */
  static Sighting redact(
      Screen screen,
      Map<Node, String> names,
      String language,
      Predicate<String> knownPrivate,
      Set<String> wanted) {
    Scrape.Builder outline = Scrapes.encode(screen).toBuilder();
    Screen appAlone = Scrapes.decode(outline.build());
    var redactor = new Redactor(appAlone, knownPrivate, wanted);
    for (Node node : appAlone.nodes()) {
      outline.setNodes(node.position(), redactor.redact(node, outline.getNodes(node.position())));
    }
    Sighting.Builder sighting = Sighting.newBuilder().setOutline(outline).setLanguage(language);
    names.forEach(
        (node, name) -> {
          String standIn = redactor.standIn(Folding.fold(name), false);
          if (Digests.isDigest(standIn)) {
            sighting.addNames(
                GivenName.newBuilder().setNode(Scrapes.placeOf(node, screen)).setDigest(standIn));
          }
        });
    return Sightings.check(sighting.addAllWords(redactor.revealed).build());
  }

  /** The fragments of what stands in the screen's fields, and of the names on it. */
  static Set<String> privateFragmentsOn(Screen screen) {
    Set<String> privateHere = new HashSet<>();
    var personal = new PersonalContent(screen);
    personal
        .headings()
        .forEach(heading -> privateHere.addAll(TypedTextFilter.privateFragmentsOfName(heading)));
    personal
        .people()
        .forEach(person -> privateHere.addAll(TypedTextFilter.privateFragmentsOfPerson(person)));
    for (Node node : screen.nodes()) {
      if (holdsTyping(node) && !node.is(Trait.PASSWORD)) {
        privateHere.addAll(TypedTextFilter.privateFragmentsOf(node.view().text()));
      }
    }
    return privateHere;
  }

  private static boolean holdsTyping(Node node) {
    return node.view().isEditable()
        && !node.is(Trait.SHOWING_HINT)
        && !node.view().text().isEmpty();
  }

  private ScrapedNode redact(Node node, ScrapedNode encoded) {
    View view = node.view();
    boolean withhold = personal.includes(node) || splitSecrets.contains(node);
    String id = view.resourceId();
    return encoded.toBuilder()
        .setClassName(Sightings.isClassName(view.className()) ? view.className() : "")
        .setResourceId(Sightings.isCompiledId(id) ? id : standIn(id, withhold))
        .setText(standIn(view.text(), withhold || holdsTyping(node)))
        .setDescription(standIn(view.description(), withhold))
        .setHint(standIn(view.hint(), withhold))
        .setTraits(view.traits() & ~CHOICES)
        .setLeft(down(encoded.getLeft()))
        .setTop(down(encoded.getTop()))
        .setRight(-down(-encoded.getRight()))
        .setBottom(-down(-encoded.getBottom()))
        .build();
  }

  private static int down(int pixels) {
    return pixels - Math.floorMod(pixels, GRID);
  }

  private String standIn(String text, boolean withhold) {
    if (text.isEmpty()) {
      return "";
    }
    if (withhold
        || text.length() > Sightings.MAX_WORDS_LENGTH
        || Secrets.mayBeIn(text)
        || TypedTextFilter.fragmentsOf(text).stream()
            .anyMatch(knownPrivate.or(privateHere::contains))) {
      return Digests.WITHHELD;
    }
    String digest = Digests.of(packageName, text);
    if (wanted.contains(digest)) {
      revealed.add(text);
    }
    return digest;
  }
}
