package org.sayso.engine.store;

import org.sayso.core.route.Graph;
import org.sayso.core.sql.Sql;

/** The device's database and a snapshot give a graph's edges in the same columns. */
public final class GraphRows {
  private GraphRows() {}

  /** From {@code from_place, control, to_place, taken, tried}. */
  public static Graph.Edge edge(Sql.Row row) {
    return new Graph.Edge(
        (int) row.number(0),
        row.text(1),
        (int) row.number(2),
        (int) row.number(3),
        (int) row.number(4));
  }
}
