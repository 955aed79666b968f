package org.sayso.cli.team;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.batch.Deployment;
import org.sayso.infra.cluster.Cluster;
import org.sayso.infra.stack.LocalDeployment;
import org.sayso.infra.stack.StackFolder;
import org.sayso.jobs.cluster.ClusterSettings;

/**
 * Finds the backend that a command works on: the cluster of its settings, else its home's stack.
 */
final class Deployments {
  private Deployments() {}

  static Optional<Cluster> cluster(Context context) {
    return ClusterSettings.find(context.home(), context.terminal().environment()).map(Cluster::new);
  }

  static Cluster requireCluster(Context context) {
    Path file = context.home().resolve(ClusterSettings.FILE_NAME);
    return cluster(context)
        .orElseThrow(
            () ->
                new BadInputException(
                    "this needs a cluster's settings, in %s or the file that $%s names"
                        .formatted(file, ClusterSettings.VARIABLE)));
  }

  /** For work that needs no earlier data. */
  static Deployment any(Context context) {
    return clusterOr(context, () -> new StackFolder(RunningStack.folder(context.home())));
  }

  /** Without a cluster, a stack must have run in this home. */
  static Deployment existing(Context context) {
    return clusterOr(context, () -> stackFolder(context));
  }

  private static Deployment clusterOr(Context context, Supplier<StackFolder> folder) {
    Optional<Cluster> cluster = cluster(context);
    return cluster.isPresent()
        ? cluster.get()
        : new LocalDeployment(
            folder.get(), RunningStack.in(context.home()).map(RunningStack::kafka));
  }

  /** The folder of a stack that runs in this home, or once did. */
  static StackFolder stackFolder(Context context) {
    Path root = RunningStack.folder(context.home());
    if (!Files.isDirectory(root)) {
      throw new ServiceException(
          "no stack has run in " + context.home() + "; start one with \"sayso up\"");
    }
    return new StackFolder(root);
  }
}
