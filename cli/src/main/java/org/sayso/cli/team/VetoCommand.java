package org.sayso.cli.team;

import com.google.gson.JsonObject;
import org.sayso.cli.share.PackageArgument;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.wire.Digests;
import org.sayso.engine.upload.IngestClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sayso veto}. */
@Command(description = "Keep a text out of an app's snapshots for good. Only its digest is sent.")
final class VetoCommand extends SaysoCommand {
  @Parameters(index = "0", paramLabel = "PACKAGE", description = "The app.")
  private String packageName = "";

  @Parameters(index = "1", paramLabel = "TEXT", description = "Exactly as the screen has it.")
  private String text = "";

  @Mixin private PublisherOptions publisher = new PublisherOptions();

  @Override
  protected Exit run(Context context) {
    String digest = Digests.of(PackageArgument.check(packageName), text);
    try (IngestClient client = publisher.connect(context)) {
      client.veto(packageName, digest);
    }
    var json = new JsonObject();
    json.addProperty("digest", digest);
    return context.show(Result.done(json, "Vetoed. The next snapshot is built without it."));
  }
}
