package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.store.GraphStore;

/** What this device and the fleet together know of the app in front. */
public final class AppMaps {
  private final GraphStore own;
  private final SnapshotFolder snapshots;
  private final Cached<Graph> fleetGraph = new Cached<>();
  private final Cached<Map<String, Set<String>>> fleetNames = new Cached<>();
  private final Cached<AppMap> map = new Cached<>();

  /** A value that is worked out again only when what it came from has changed. */
  private static final class Cached<T> {
    private @Nullable T value;
    private String source = "";

    T get(String current, Supplier<T> load) {
      if (value == null || !current.equals(source)) {
        value = load.get();
        source = current;
      }
      return value;
    }

    void drop() {
      value = null;
    }
  }

  public AppMaps(GraphStore own, SnapshotFolder snapshots) {
    this.own = own;
    this.snapshots = snapshots;
  }

  public void record(Transition step) {
    own.record(step);
    map.drop();
  }

  public AppMap of(Screen screen) {
    return map.get(snapshotFor(screen) + " " + own.stamp(), () -> load(screen));
  }

  /**
   * Whether each recorded tap on the control brought up options or settings. A plain page or a
   * message proves nothing, since a payment leads to a receipt.
   */
  public boolean onlyOpensChoices(Scene scene, Node control) {
    AppMap known = of(scene.screen());
    if (known.isEmpty()) {
      return false;
    }
    Outline here = scene.outlineReader().outline();
    String key = scene.outlineReader().controlAt(control).map(Control::key).orElse("");
    List<AppMap.Edge> taps =
        known.edgesFrom(here, known.find(here).orElse(-1)).stream()
            .filter(edge -> edge.control().key().equals(key))
            .collect(toList());
    return !taps.isEmpty()
        && taps.stream()
            .allMatch(
                tap -> tap.passage() == Passage.FREE && known.outline(tap.to()).offersChoices());
  }

  private AppMap load(Screen screen) {
    String app = screen.packageName();
    long version = screen.versionCode();
    List<Graph> graphs = new ArrayList<>();
    graphs.add(
        fleetGraph.get(
            snapshotFor(screen),
            () -> snapshots.read(app, snapshot -> snapshot.graph(version), Graph.EMPTY)));
    graphs.addAll(own.recent(app, version));
    return new AppMap(graphs);
  }

  /** What people call this version's unlabelled elements: for each name, its elements' hashes. */
  public Map<String, Set<String>> fleetNames(Screen screen) {
    return fleetNames.get(
        snapshotFor(screen),
        () ->
            snapshots.read(
                screen.packageName(), snapshot -> snapshot.names(screen.versionCode()), Map.of()));
  }

  private String snapshotFor(Screen screen) {
    String app = screen.packageName();
    return app + " " + screen.versionCode() + " " + snapshots.stamp(app);
  }
}
