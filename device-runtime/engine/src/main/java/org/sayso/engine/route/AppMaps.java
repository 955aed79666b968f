package org.sayso.engine.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Graph;
import org.sayso.core.screen.Screen;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.store.GraphStore;

/** What this device and the fleet together know of the app in front. */
public final class AppMaps {
  private final GraphStore own;
  private final SnapshotFolder snapshots;
  private @Nullable AppMap kept;
  private String keptFor = "";

  public AppMaps(GraphStore own, SnapshotFolder snapshots) {
    this.own = own;
    this.snapshots = snapshots;
  }

  public void record(Transition step) {
    own.record(step);
    kept = null;
  }

  public AppMap of(Screen screen) {
    String app = screen.packageName();
    long version = screen.versionCode();
    String state = app + " " + version + " " + snapshots.stamp(app) + " " + own.stamp();
    if (kept == null || !state.equals(keptFor)) {
      List<Graph> graphs = new ArrayList<>();
      graphs.add(snapshots.read(app, snapshot -> snapshot.graph(version), Graph.EMPTY));
      graphs.addAll(own.recent(app, version));
      kept = new AppMap(graphs);
      keptFor = state;
    }
    return kept;
  }

  /** What people call this version's unlabelled elements: for each name, its elements' hashes. */
  public Map<String, Set<String>> fleetNames(Screen screen) {
    return snapshots.read(
        screen.packageName(), snapshot -> snapshot.names(screen.versionCode()), Map.of());
  }
}
