package org.sayso.engine.share;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;

/**
 * Turns a screen into all of it that may leave the device. A text leaves only if the app ships it
 * and it stands where a label does. Nothing that the fleet sends plays a part.
 */
public final class Redactor {
  /** Bounds are widened to this many pixels, so that a view's width doesn't spell out its text. */
  private static final int GRID = 32;

  /** Which switches are on, and which tab is open, is the user's business. */
  private static final int CHOICES =
      Trait.CHECKED.bit() | Trait.SELECTED.bit() | Trait.FOCUSED.bit();

  /** The classes of Android and of its libraries. */
  private static final List<String> PLATFORM_CLASSES =
      List.of("android.", "androidx.", "com.android.", "com.google.android.");

  private final String app;
  private final ShippedText shipped;
  private final LabelPlaces places;
  private final Sighting.Builder sighting =
      Sighting.newBuilder().setLanguage(Locale.getDefault().getLanguage()).setShippedOnly(true);

  private Redactor(Screen screen, ShippedText shipped) {
    this.app = screen.packageName();
    this.shipped = shipped;
    this.places = new LabelPlaces(screen);
  }

  public static Sighting redact(Screen screen, ShippedText shipped) {
    return redact(screen, Map.of(), shipped);
  }

  /** With those of the taught {@code names} that may leave. */
  static Sighting redact(Screen screen, Map<Node, String> names, ShippedText shipped) {
    Scrape.Builder outline = Scrapes.encode(screen).toBuilder();
    Screen appAlone = Scrapes.decode(outline.build());
    var redactor = new Redactor(appAlone, shipped);
    for (Node node : appAlone.nodes()) {
      outline.setNodes(node.position(), redactor.redact(node, outline.getNodes(node.position())));
    }
    names.forEach((node, name) -> redactor.addName(Scrapes.placeOf(node, screen), name));
    return Sightings.check(redactor.sighting.setOutline(outline).build());
  }

  private void addName(int node, String name) {
    String folded = Folding.fold(name);
    if (folded.length() <= Sightings.MAX_WORDS_LENGTH && SharedNames.mayLeave(name, shipped)) {
      sighting.addNames(GivenName.newBuilder().setNode(node).setDigest(send(folded)));
    }
  }

  private ScrapedNode redact(Node node, ScrapedNode encoded) {
    View view = node.view();
    return encoded.toBuilder()
        .setClassName(isShippedClass(view.className()) ? view.className() : Digests.WITHHELD)
        .setResourceId(hasShippedId(node) ? view.resourceId() : Digests.WITHHELD)
        .setText(standIn(node, view.text(), places::holdsLabel))
        .setDescription(standIn(node, view.description(), places::holdsLabel))
        .setHint(standIn(node, view.hint(), places::holdsHint))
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

  private String standIn(Node node, String text, BiPredicate<Node, String> isInPlace) {
    if (text.isEmpty()) {
      return "";
    }
    return text.length() <= Sightings.MAX_WORDS_LENGTH
            && shipped.hasText(text)
            && isInPlace.test(node, text)
        ? send(text)
        : Digests.WITHHELD;
  }

  /** Adds the words to the sighting, and returns the digest by which the outline refers to them. */
  private String send(String words) {
    sighting.addWords(words);
    return Digests.of(app, words);
  }

  /** A library's class is known from the layouts that name it. */
  private boolean isShippedClass(String name) {
    return name.isEmpty()
        || (Sightings.isClassName(name)
            && (PLATFORM_CLASSES.stream().anyMatch(name::startsWith)
                || name.startsWith(app + ".")
                || shipped.hasText(name)));
  }

  /**
   * A test tag or a web page's id can hold anything. Where no APK lists the ids, they are known by
   * the form that Android gives them, outside the views in which an app makes up its own.
   */
  private boolean hasShippedId(Node node) {
    View view = node.view();
    String id = view.resourceId();
    if (id.isEmpty()) {
      return true;
    }
    if (!Sightings.isCompiledId(id)) {
      return false;
    }
    if (shipped.listsIds() && !view.hasPlatformId()) {
      return shipped.hasId(id);
    }
    Node parent = node.parent();
    return (view.hasPlatformId() || id.startsWith(app + ":"))
        && (parent == null || parent.closest(Redactor::makesUpIds) == null);
  }

  private static boolean makesUpIds(Node host) {
    return host.role() == Role.WEB_VIEW || host.view().className().endsWith("ComposeView");
  }
}
