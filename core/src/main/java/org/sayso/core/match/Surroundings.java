package org.sayso.core.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each node's nearest landmark: a neighbour that was found again beyond doubt. */
final class Surroundings {
  /** A caption on the node's own line is its landmark before anything on the line above. */
  private static final double OFF_THE_LINE = 1;

  /** A heading belongs to what follows it, more than to what it follows. */
  private static final double BELOW_THE_NODE = 0.05;

  /** Bounds the search, which is otherwise quadratic. */
  private static final int MAX_LANDMARKS = 400;

  static final Surroundings UNKNOWN = new Surroundings(Map.of(), List.of(), List.of());

  /** A landmark of the new screen, and on which side of it a node lies. */
  record Bearing(Profile landmark, int across, int down) {}

  private final Map<Profile, Bearing> bearings = new HashMap<>();
  private final Map<Profile, Place> expectedPlaces = new HashMap<>();

  /** {@code landmarks} maps nodes of the old screen to nodes of the new. */
  Surroundings(Map<Profile, Profile> landmarks, List<Profile> olds, List<Profile> nows) {
    List<Profile> before = landmarks.keySet().stream().limit(MAX_LANDMARKS).collect(toList());
    List<Profile> after =
        before.stream().map(old -> requireNonNull(landmarks.get(old))).collect(toList());
    for (Profile old : olds) {
      nearest(old, before)
          .ifPresent(
              landmark -> {
                Profile moved = requireNonNull(landmarks.get(landmark));
                bearings.put(old, bearing(old.place, landmark.place, moved));
                expectedPlaces.put(old, old.place.movedLike(landmark.place, moved.place));
              });
    }
    nows.forEach(
        now ->
            nearest(now, after)
                .ifPresent(
                    landmark -> bearings.put(now, bearing(now.place, landmark.place, landmark))));
  }

  private static Optional<Profile> nearest(Profile profile, List<Profile> landmarks) {
    Place place = profile.place;
    return landmarks.stream()
        .filter(landmark -> landmark != profile)
        .min(
            Comparator.comparingDouble(
                landmark -> {
                  Place other = landmark.place;
                  double across =
                      Math.max(
                          0, Math.abs(place.x() - other.x()) - (place.width() + other.width()) / 2);
                  return place.isLevelWith(other)
                      ? across
                      : OFF_THE_LINE
                          + Math.abs(place.y() - other.y())
                          + across / 4
                          + (other.y() > place.y() ? BELOW_THE_NODE : 0);
                }));
  }

  private static Bearing bearing(Place place, Place from, Profile landmark) {
    boolean level = place.isLevelWith(from);
    return new Bearing(
        landmark,
        level ? (int) Math.signum(place.x() - from.x()) : 0,
        level ? 0 : (int) Math.signum(place.y() - from.y()));
  }

  Optional<Bearing> bearingOf(Profile profile) {
    return Optional.ofNullable(bearings.get(profile));
  }

  /** Whether both lie on the same side of the same landmark. */
  boolean agree(Profile old, Profile now) {
    return bearings.containsKey(old) && bearings.get(old).equals(bearings.get(now));
  }

  /** Whether that landmark is on their line, like a field's caption. */
  boolean shareALine(Profile old, Profile now) {
    return agree(old, now) && requireNonNull(bearings.get(old)).down == 0;
  }

  /** How far the new node is from where the old one would be, had it moved with its landmark. */
  double displacement(Profile old, Profile now) {
    return expectedPlaces.getOrDefault(old, old.place).distanceTo(now.place);
  }
}
