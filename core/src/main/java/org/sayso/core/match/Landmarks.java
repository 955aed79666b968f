package org.sayso.core.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each node's nearest landmark: a neighbour that was found again beyond doubt. */
final class Landmarks {
  /** A caption on the node's own line is its landmark before anything on the line above. */
  private static final double OFF_THE_LINE = 1;

  /** A heading belongs to what follows it, more than to what it follows. */
  private static final double BELOW_THE_NODE = 0.05;

  /** Bounds the search, which is otherwise quadratic. */
  private static final int MAX_LANDMARKS = 400;

  static final Landmarks UNKNOWN = new Landmarks(Map.of(), List.of(), List.of());

  /** A landmark of the new screen, and on which side of it a node lies. */
  record Side(NodeFeatures landmark, int across, int down) {}

  private final Map<NodeFeatures, Side> sides = new HashMap<>();
  private final Map<NodeFeatures, RelativeBounds> expectedPlaces = new HashMap<>();

  /** {@code landmarks} maps nodes of the old screen to nodes of the new. */
  Landmarks(
      Map<NodeFeatures, NodeFeatures> landmarks, List<NodeFeatures> olds, List<NodeFeatures> nows) {
    List<NodeFeatures> before = landmarks.keySet().stream().limit(MAX_LANDMARKS).collect(toList());
    List<NodeFeatures> after =
        before.stream().map(old -> requireNonNull(landmarks.get(old))).collect(toList());
    for (NodeFeatures old : olds) {
      nearest(old, before)
          .ifPresent(
              landmark -> {
                NodeFeatures moved = requireNonNull(landmarks.get(landmark));
                sides.put(old, side(old.place, landmark.place, moved));
                expectedPlaces.put(old, old.place.movedLike(landmark.place, moved.place));
              });
    }
    nows.forEach(
        now ->
            nearest(now, after)
                .ifPresent(landmark -> sides.put(now, side(now.place, landmark.place, landmark))));
  }

  private static Optional<NodeFeatures> nearest(
      NodeFeatures features, List<NodeFeatures> landmarks) {
    RelativeBounds place = features.place;
    return landmarks.stream()
        .filter(landmark -> landmark != features)
        .min(
            Comparator.comparingDouble(
                landmark -> {
                  RelativeBounds other = landmark.place;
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

  private static Side side(RelativeBounds place, RelativeBounds from, NodeFeatures landmark) {
    boolean level = place.isLevelWith(from);
    return new Side(
        landmark,
        level ? (int) Math.signum(place.x() - from.x()) : 0,
        level ? 0 : (int) Math.signum(place.y() - from.y()));
  }

  Optional<Side> sideOf(NodeFeatures features) {
    return Optional.ofNullable(sides.get(features));
  }

  /** Whether both lie on the same side of the same landmark. */
  boolean agree(NodeFeatures old, NodeFeatures now) {
    return sides.containsKey(old) && sides.get(old).equals(sides.get(now));
  }

  /** Whether that landmark is on their line, like a field's caption. */
  boolean shareALine(NodeFeatures old, NodeFeatures now) {
    return agree(old, now) && requireNonNull(sides.get(old)).down == 0;
  }

  /** How far the new node is from where the old one would be, had it moved with its landmark. */
  double displacement(NodeFeatures old, NodeFeatures now) {
    return expectedPlaces.getOrDefault(old, old.place).distanceTo(now.place);
  }
}
