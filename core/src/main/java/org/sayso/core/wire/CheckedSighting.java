package org.sayso.core.wire;

import static java.util.stream.Collectors.toList;

import com.google.protobuf.InvalidProtocolBufferException;
import java.util.List;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Digests;
import org.sayso.proto.Sighting;

/**
 * The encoding of what {@link Sightings#check} returns, and what a server reads of it.
 *
 * @param revealed the digests whose words it holds
 */
@SuppressWarnings("ArrayRecordComponent") // Passed on to Kafka or Flink, and never compared.
public record CheckedSighting(String packageName, List<String> revealed, byte[] bytes) {

  /** A complaint never quotes the sighting. */
  public static CheckedSighting of(byte[] encoded) {
    return QuickCheck.pass(encoded).orElseGet(() -> of(parse(encoded)));
  }

  public static CheckedSighting of(Sighting sighting) {
    Sighting checked = Sightings.check(sighting);
    String app = checked.getOutline().getPackageName();
    return new CheckedSighting(
        app,
        checked.getWordsList().stream().map(words -> Digests.of(app, words)).collect(toList()),
        checked.toByteArray());
  }

  private static Sighting parse(byte[] encoded) {
    try {
      return Sighting.parseFrom(encoded);
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("the screen does not parse", e);
    }
  }
}
