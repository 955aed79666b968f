package org.sayso.core.wire;

import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Digests;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/** What a {@link Sighting} may hold. The device, ingest and the job all go by this. */
public final class Sightings {
  /** How long the backend keeps one. Whole weeks, as the fleet job samples by the week. */
  public static final Duration KEPT = Duration.ofDays(28);

  /** A longer text is prose, not a label. */
  public static final int MAX_WORDS_LENGTH = 100;

  /** Some 2,000 nodes. */
  public static final int MAX_BYTES = 200_000;

  public static final int MAX_IN_REQUEST = 50;

  private static final int MAX_LANGUAGE_LENGTH = 3;
  private static final String BEFORE_ID_NAME = ":id/";

  /** Looked up by character, since patterns took a third of the time of a check. */
  private static final boolean[] IN_AN_ID = asciiMatching("[\\w.]");

  private static final boolean[] IN_A_CLASS_NAME = asciiMatching("[\\w.$]");

  private static final boolean[] IN_A_LANGUAGE = asciiMatching("[a-z]");

  private Sightings() {}

  /**
   * Whether the id was fixed when the app was built. A web page's or a test tag can be anything.
   */
  public static boolean isCompiledId(String resourceId) {
    int colon = resourceId.indexOf(':');
    int name = colon + BEFORE_ID_NAME.length();
    return resourceId.isEmpty()
        || (colon > 0
            && name < resourceId.length()
            && resourceId.startsWith(BEFORE_ID_NAME, colon)
            && isAll(IN_AN_ID, resourceId, 0, colon)
            && isAll(IN_AN_ID, resourceId, name, resourceId.length()));
  }

  public static boolean isClassName(String className) {
    return isAll(IN_A_CLASS_NAME, className, 0, className.length());
  }

  static boolean isLanguage(String code) {
    return code.length() <= MAX_LANGUAGE_LENGTH && isAll(IN_A_LANGUAGE, code, 0, code.length());
  }

  private static boolean isAll(boolean[] allowed, String text, int from, int to) {
    for (int at = from; at < to; at++) {
      char next = text.charAt(at);
      if (next >= allowed.length || !allowed[next]) {
        return false;
      }
    }
    return true;
  }

  private static boolean[] asciiMatching(String characterClass) {
    Pattern pattern = Pattern.compile(characterClass);
    boolean[] allowed = new boolean[128];
    for (char ascii = 0; ascii < allowed.length; ascii++) {
      allowed[ascii] = pattern.matcher(String.valueOf(ascii)).matches();
    }
    return allowed;
  }

  /** The places of a node that can hold words, in a fixed order. */
  public static List<String> texts(ScrapedNode node) {
    return List.of(node.getText(), node.getDescription(), node.getHint(), node.getResourceId());
  }

  /** Returns a copy that holds known fields alone. A complaint never quotes the sighting. */
  public static Sighting check(Sighting sighting) {
    Sighting copy = knownFieldsOf(sighting);
    // Measuring takes as long as parsing, and the copy has to be measured to be written.
    if (copy.getSerializedSize() > MAX_BYTES) {
      throw new BadInputException("the screen is larger than the limit of " + MAX_BYTES + " bytes");
    }
    if (!isLanguage(sighting.getLanguage())) {
      throw new BadInputException("the language is not a code such as de");
    }
    Scrape outline = copy.getOutline();
    Set<String> unmatched = new HashSet<>();
    copy.getWordsList()
        .forEach(words -> unmatched.add(Digests.of(outline.getPackageName(), words)));
    for (GivenName name : copy.getNamesList()) {
      if (name.getNode() < 0
          || name.getNode() >= outline.getNodesCount()
          || !Digests.isDigest(name.getDigest())) {
        throw new BadInputException("a name is no digest, or is for a node that the screen lacks");
      }
      unmatched.remove(name.getDigest());
    }
    outline.getNodesList().forEach(node -> checkRedacted(node, unmatched));
    outline.getStep().getAfterList().forEach(node -> checkRedacted(node, unmatched));
    if (!unmatched.isEmpty()
        || copy.getWordsList().stream().anyMatch(words -> words.length() > MAX_WORDS_LENGTH)) {
      throw new BadInputException("some words are too long, or not on the screen");
    }
    return copy;
  }

  /**
   * The bytes of a {@link SightingRecord} round a sighting's bytes, which are not written twice.
   */
  public static byte[] record(long receivedAt, String pseudonym, byte[] sighting) {
    SightingRecord head =
        SightingRecord.newBuilder().setReceivedAt(receivedAt).setPseudonym(pseudonym).build();
    int field = SightingRecord.SIGHTING_FIELD_NUMBER;
    byte[] bytes =
        new byte
            [head.getSerializedSize() + CodedOutputStream.computeByteArraySize(field, sighting)];
    try {
      CodedOutputStream out = CodedOutputStream.newInstance(bytes);
      head.writeTo(out);
      out.writeByteArray(field, sighting);
    } catch (IOException e) {
      throw new UncheckedIOException("writing to memory can't fail", e);
    }
    return bytes;
  }

  private static Sighting knownFieldsOf(Sighting sighting) {
    Sighting.Builder copy =
        Sighting.newBuilder()
            .setOutline(Scrapes.cleanAnySize(sighting.getOutline()))
            .setLanguage(sighting.getLanguage())
            .addAllWords(new TreeSet<>(sighting.getWordsList()));
    for (GivenName name : sighting.getNamesList()) {
      copy.addNames(GivenName.newBuilder().setNode(name.getNode()).setDigest(name.getDigest()));
    }
    return copy.build();
  }

  /** Also takes the node's digests out of {@code unmatched}. */
  private static void checkRedacted(ScrapedNode node, Set<String> unmatched) {
    if (!isRedacted(
        node.getClassName(),
        node.getResourceId(),
        node.getText(),
        node.getDescription(),
        node.getHint())) {
      throw new BadInputException("the outline holds words where digests belong");
    }
    for (String text : texts(node)) {
      if (Digests.isDigest(text)) {
        unmatched.remove(text);
      }
    }
  }

  static boolean isRedacted(
      String className, String resourceId, String text, String description, String hint) {
    return isClassName(className)
        && (isCompiledId(resourceId) || Digests.isStandIn(resourceId))
        && holdsNoWords(text)
        && holdsNoWords(description)
        && holdsNoWords(hint);
  }

  private static boolean holdsNoWords(String text) {
    return text.isEmpty() || Digests.isStandIn(text);
  }
}
