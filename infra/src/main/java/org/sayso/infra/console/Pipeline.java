package org.sayso.infra.console;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sayso.core.snapshot.Manifest;
import org.sayso.fleet.Evidence;
import org.sayso.jobs.packs.PackReport;

/**
 * What the console shows, and the one thing that it changes. A part that is down throws {@link
 * ServiceException}.
 */
public interface Pipeline {
  /** How one part is doing. */
  record Check(String part, boolean healthy, String detail) {}

  /** Never throws: a part that is down is a finding. */
  List<Check> health();

  Manifest manifest();

  byte[] snapshot(Manifest.Entry entry);

  Evidence evidence(String packageName);

  /** How many devices must have seen an element before it is published. */
  int k();

  Optional<PackReport> packs();

  /** The notes on the rejects topic, as JSON. */
  void rejects(Consumer<String> note);

  /** Returns once the erasures topic has it. */
  void veto(String packageName, String digest);
}
