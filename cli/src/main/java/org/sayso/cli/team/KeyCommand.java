package org.sayso.cli.team;

import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.infra.batch.Deployment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code sayso key}. */
@Command(description = "Print the fingerprint of the key that signs this home's manifest.")
public final class KeyCommand extends SaysoCommand {
  @Option(
      names = "--rotate",
      description = "First replace it with a new key, which the old one endorses.")
  private boolean rotate;

  @Override
  protected Result run(Context context) {
    Deployment deployment = Deployments.existing(context);
    if (rotate) {
      deployment.rotateKey();
    }
    String key = deployment.manifestKey();
    return Result.done(key).with("key", key);
  }
}
