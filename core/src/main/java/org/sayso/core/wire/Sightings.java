package org.sayso.core.wire;

import static com.google.common.base.CharMatcher.anyOf;
import static com.google.common.base.CharMatcher.inRange;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Digests;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;

/** The one validator of a {@link Sighting}. The device, ingest and the fleet job all call it. */
public final class Sightings {
  /** How long the backend keeps one. Whole weeks, as the fleet job samples by the week. */
  public static final Duration KEPT = Duration.ofDays(28);

  /** A longer text is prose, not a label. */
  public static final int MAX_WORDS_LENGTH = 100;

  /** Some 2,000 nodes. */
  public static final int MAX_BYTES = 200_000;

  public static final int MAX_IN_REQUEST = 50;

  private static final String ID_SEPARATOR = ":id/";

  // These run on every node, where regular expressions took longer than parsing the message.
  private static final CharMatcher IN_ID =
      inRange('a', 'z').or(inRange('A', 'Z')).or(inRange('0', '9')).or(anyOf("_.")).precomputed();
  private static final CharMatcher IN_CLASS_NAME = IN_ID.or(anyOf("$")).precomputed();

  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{0,3}");

  private Sightings() {}

  /**
   * Whether the id was fixed when the app was built. A web page's or a test tag can be anything.
   */
  public static boolean isCompiledId(String resourceId) {
    int endOfPackage = resourceId.indexOf(ID_SEPARATOR);
    int startOfName = endOfPackage + ID_SEPARATOR.length();
    return resourceId.isEmpty()
        || (endOfPackage > 0
            && startOfName < resourceId.length()
            && IN_ID.matchesAllOf(resourceId.substring(0, endOfPackage))
            && IN_ID.matchesAllOf(resourceId.substring(startOfName)));
  }

  public static boolean isClassName(String className) {
    return IN_CLASS_NAME.matchesAllOf(className);
  }

  /** The fields of a node that can hold words, in a fixed order. */
  public static List<String> texts(ScrapedNode node) {
    return List.of(node.getText(), node.getDescription(), node.getHint(), node.getResourceId());
  }

  /** The digests whose words the sighting holds. */
  private static Set<String> revealedDigests(Sighting sighting) {
    String app = sighting.getOutline().getPackageName();
    return sighting.getWordsList().stream().map(words -> Digests.of(app, words)).collect(toSet());
  }

  /** The digests in the outline, and in the screen after its step. */
  public static Set<String> digestsIn(Scrape outline) {
    return Stream.concat(outline.getNodesList().stream(), outline.getStep().getAfterList().stream())
        .flatMap(node -> texts(node).stream())
        .filter(Digests::isDigest)
        .collect(toSet());
  }

  /** The sighting with every digest withheld, and without words or names. */
  public static Sighting outlineOf(Sighting sighting) {
    Scrape before = withheld(sighting.getOutline());
    Scrape outline =
        before.hasStep()
            ? Scrapes.withStep(before, before.getStep().getNode(), withheld(Scrapes.after(before)))
            : before;
    return sighting.toBuilder().setOutline(outline).clearWords().clearNames().build();
  }

  private static Scrape withheld(Scrape outline) {
    Scrape.Builder copy = outline.toBuilder().clearNodes();
    for (ScrapedNode node : outline.getNodesList()) {
      copy.addNodes(
          node.toBuilder()
              .setResourceId(withheld(node.getResourceId()))
              .setText(withheld(node.getText()))
              .setDescription(withheld(node.getDescription()))
              .setHint(withheld(node.getHint())));
    }
    return copy.build();
  }

  private static String withheld(String text) {
    return Digests.isDigest(text) ? Digests.WITHHELD : text;
  }

  /** Returns a copy that holds known fields alone. An error never quotes the sighting. */
  public static Sighting check(Sighting sighting) {
    Sighting copy = knownFieldsOf(sighting);
    if (copy.getSerializedSize() > MAX_BYTES) {
      throw new BadInputException("the screen is larger than the limit of " + MAX_BYTES + " bytes");
    }
    if (!LANGUAGE.matcher(copy.getLanguage()).matches()) {
      throw new BadInputException("the language is not a code such as de");
    }
    Scrape outline = copy.getOutline();
    Set<String> notFound = new HashSet<>(revealedDigests(copy));
    for (GivenName name : copy.getNamesList()) {
      if (name.getNode() < 0
          || name.getNode() >= outline.getNodesCount()
          || !Digests.isDigest(name.getDigest())) {
        throw new BadInputException("a name is no digest, or is for a node that the screen lacks");
      }
      notFound.remove(name.getDigest());
    }
    for (ScrapedNode node :
        Iterables.concat(outline.getNodesList(), outline.getStep().getAfterList())) {
      if (!isRedacted(node)) {
        throw new BadInputException("the outline holds words where digests belong");
      }
      texts(node).forEach(notFound::remove);
    }
    if (!notFound.isEmpty()
        || copy.getWordsList().stream().anyMatch(words -> words.length() > MAX_WORDS_LENGTH)) {
      throw new BadInputException("some words are too long, or not on the screen");
    }
    return copy;
  }

  private static Sighting knownFieldsOf(Sighting sighting) {
    Sighting.Builder copy =
        Sighting.newBuilder()
            .setOutline(Scrapes.clean(sighting.getOutline()))
            .setLanguage(sighting.getLanguage())
            .setShippedOnly(sighting.getShippedOnly())
            .addAllWords(new TreeSet<>(sighting.getWordsList()));
    for (GivenName name : sighting.getNamesList()) {
      copy.addNames(GivenName.newBuilder().setNode(name.getNode()).setDigest(name.getDigest()));
    }
    return copy.build();
  }

  private static boolean isRedacted(ScrapedNode node) {
    return isClassName(node.getClassName())
        && (isCompiledId(node.getResourceId()) || Digests.isStandIn(node.getResourceId()))
        && holdsNoWords(node.getText())
        && holdsNoWords(node.getDescription())
        && holdsNoWords(node.getHint());
  }

  private static boolean holdsNoWords(String text) {
    return text.isEmpty() || Digests.isStandIn(text);
  }
}
