package org.sayso.core.wire;

import static org.sayso.core.wire.WireCursor.demand;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.WireCursor.UnusualException;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.ScrapedStep;
import org.sayso.proto.Sighting;

/**
 * Recognises an encoded sighting that {@link Sightings#check} would pass and leave as it is, byte
 * for byte, which a device's own are. That spares parsing it, rebuilding its tree and encoding it
 * again. It refuses nothing: whatever it doesn't recognise is for the full check to judge.
 */
final class QuickCheck {
  private final Set<String> digests = new HashSet<>();

  private QuickCheck() {}

  static Optional<CheckedSighting> pass(byte[] encoded) {
    try {
      return Optional.of(new QuickCheck().sighting(encoded));
    } catch (UnusualException e) {
      return Optional.empty();
    }
  }

  private CheckedSighting sighting(byte[] encoded) throws UnusualException {
    demand(encoded.length <= Sightings.MAX_BYTES);
    var sighting = new WireCursor(encoded);
    WireCursor outline = sighting.message(Sighting.OUTLINE_FIELD_NUMBER);
    String app = outline.ascii(Scrape.PACKAGE_NAME_FIELD_NUMBER);
    demand(PackageNames.isValid(app));
    outline.int64(Scrape.VERSION_CODE_FIELD_NUMBER);
    int nodes = tree(outline, Scrape.NODES_FIELD_NUMBER);
    if (outline.has(Scrape.STEP_FIELD_NUMBER)) {
      step(outline.message(Scrape.STEP_FIELD_NUMBER), nodes);
    }
    outline.finish();

    demand(Sightings.isLanguage(sighting.ascii(Sighting.LANGUAGE_FIELD_NUMBER)));
    List<String> revealed = digestsOfWords(sighting, app);
    while (sighting.has(Sighting.NAMES_FIELD_NUMBER)) {
      name(sighting.message(Sighting.NAMES_FIELD_NUMBER), nodes);
    }
    sighting.finish();
    demand(digests.containsAll(revealed));
    return new CheckedSighting(app, revealed, encoded);
  }

  private void step(WireCursor step, int nodes) throws UnusualException {
    int tapped = step.sint32(ScrapedStep.NODE_FIELD_NUMBER);
    demand(tapped >= -1 && tapped < nodes);
    tree(step, ScrapedStep.AFTER_FIELD_NUMBER);
    step.finish();
  }

  /** Returns how many nodes it has. */
  private int tree(WireCursor holder, int field) throws UnusualException {
    List<Integer> depths = new ArrayList<>();
    do {
      WireCursor node = holder.message(field);
      int parent = node.sint32(ScrapedNode.PARENT_FIELD_NUMBER);
      demand(parent >= -1 && parent < depths.size());
      int depth = parent == -1 ? 0 : depths.get(parent) + 1;
      demand(depth < Screen.MAX_DEPTH && depths.size() < Screen.MAX_NODES);
      depths.add(depth);
      view(node);
    } while (holder.has(field));
    return depths.size();
  }

  private void view(WireCursor node) throws UnusualException {
    node.int32(ScrapedNode.INDEX_FIELD_NUMBER);
    String className = node.ascii(ScrapedNode.CLASS_NAME_FIELD_NUMBER);
    String id = noted(node.ascii(ScrapedNode.RESOURCE_ID_FIELD_NUMBER));
    String text = noted(node.ascii(ScrapedNode.TEXT_FIELD_NUMBER));
    String description = noted(node.ascii(ScrapedNode.DESCRIPTION_FIELD_NUMBER));
    String hint = noted(node.ascii(ScrapedNode.HINT_FIELD_NUMBER));
    demand(className.length() <= Screen.MAX_NAME_LENGTH);
    demand(Sightings.isRedacted(className, id, text, description, hint));
    // The full check drops what a password field holds.
    int traits = node.int32(ScrapedNode.TRAITS_FIELD_NUMBER);
    demand((traits & Trait.PASSWORD.bit()) == 0 || (text.isEmpty() && description.isEmpty()));
    node.sint32(ScrapedNode.LEFT_FIELD_NUMBER);
    node.sint32(ScrapedNode.TOP_FIELD_NUMBER);
    node.sint32(ScrapedNode.RIGHT_FIELD_NUMBER);
    node.sint32(ScrapedNode.BOTTOM_FIELD_NUMBER);
    node.finish();
  }

  private String noted(String text) {
    if (Digests.isDigest(text)) {
      digests.add(text);
    }
    return text;
  }

  private static List<String> digestsOfWords(WireCursor sighting, String app)
      throws UnusualException {
    List<String> revealed = new ArrayList<>();
    String last = "";
    while (sighting.has(Sighting.WORDS_FIELD_NUMBER)) {
      String next = sighting.utf8(Sighting.WORDS_FIELD_NUMBER);
      demand(next.compareTo(last) > 0 && next.length() <= Sightings.MAX_WORDS_LENGTH);
      revealed.add(Digests.of(app, next));
      last = next;
    }
    return revealed;
  }

  private void name(WireCursor name, int nodes) throws UnusualException {
    demand(name.int32(GivenName.NODE_FIELD_NUMBER) < nodes);
    demand(Digests.isDigest(noted(name.ascii(GivenName.DIGEST_FIELD_NUMBER))));
    name.finish();
  }
}
