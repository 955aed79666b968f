package org.sayso.benchmarks.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sayso.core.screen.Screen;
import org.sayso.proto.Sighting;

/** Which apps there are, and what each user sees of them. The same in every run. */
final class SimulatedFleet {
  static final int SCREENS_OF_A_DEVICE = 20;

  /** The newer of the two versions that are in use. */
  static final long VERSION = 2;

  /** Fewer given apps are copied under other names, so that some are more popular than others. */
  private static final int LEAST_APPS = 4;

  private static final double SHARE_NOT_UPDATED = 0.25;

  /** The most popular first. */
  private final List<SimulatedApp> apps = new ArrayList<>();

  SimulatedFleet(List<Screen> screens) {
    List<List<Screen>> given =
        List.copyOf(
            screens.stream()
                .collect(
                    Collectors.groupingBy(Screen::packageName, TreeMap::new, Collectors.toList()))
                .values());
    for (int rank = 0; rank < Math.max(LEAST_APPS, given.size()); rank++) {
      List<Screen> own = given.get(rank % given.size());
      String name = own.get(0).packageName() + (rank < given.size() ? "" : ".copy" + rank);
      apps.add(new SimulatedApp(name, own));
    }
  }

  List<SimulatedApp> apps() {
    return apps;
  }

  /** Those with a label that an update can reword. */
  List<SimulatedApp> updatedApps() {
    return apps.stream().filter(app -> !app.rewordedPages().isEmpty()).toList();
  }

  List<Sighting> sentBy(int user) {
    var random = new Random(new SplittableRandom(user).nextLong());
    long version = random.nextDouble() < SHARE_NOT_UPDATED ? VERSION - 1 : VERSION;
    List<Sighting> seen = new ArrayList<>();
    while (seen.size() < SCREENS_OF_A_DEVICE) {
      SimulatedApp app = apps.get(zipf(apps.size(), random));
      seen.add(app.visit(zipf(app.pages(), random), version, user, random));
    }
    return seen;
  }

  /** A rank below {@code count}. The first is twice as likely as the second, and so on. */
  private static int zipf(int count, Random random) {
    double left =
        random.nextDouble() * IntStream.rangeClosed(1, count).mapToDouble(rank -> 1.0 / rank).sum();
    int rank = 0;
    for (left -= 1; left > 0 && rank < count - 1; left -= 1.0 / (rank + 1)) {
      rank++;
    }
    return rank;
  }
}
