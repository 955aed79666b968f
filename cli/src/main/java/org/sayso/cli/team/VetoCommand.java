package org.sayso.cli.team;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.engine.upload.IngestClient;
import org.sayso.fleet.report.ReleaseReport.Link;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso veto}. */
@Command(
    description =
        "Keep a text or a migration out of an app's snapshots for good. Only a digest is sent.")
public final class VetoCommand extends SaysoCommand {
  @Parameters(index = "0", paramLabel = "PACKAGE", description = "The app.")
  private String packageName = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TEXT",
      description = "Exactly as the screen has it.")
  private @Nullable String text;

  @Option(
      names = "--migration",
      paramLabel = "ID|LABEL",
      description =
          "In place of TEXT: a migration's id from the console or job report, or its old label.")
  private @Nullable String migration;

  @Option(
      names = "--app-version",
      paramLabel = "N",
      description = "The version that the migration leads to. Default: the highest.")
  private @Nullable Long versionCode;

  @Mixin private PublisherOptions publisher = new PublisherOptions();

  @Override
  protected Result run(Context context) {
    Arguments.packageName(packageName);
    if (text != null && migration == null && versionCode == null) {
      return veto(context, Digests.of(packageName, text), "Vetoed.");
    }
    if (text != null || migration == null) {
      throw new BadInputException("give either TEXT, or --migration with or without --app-version");
    }
    if (publisher.localStack(context).isPresent()) {
      return findAndVeto(context, migration);
    }
    if (!Digests.isDigest(migration)) {
      throw new BadInputException(
          "with --server, --migration takes a migration's id, which job report --json lists");
    }
    return veto(context, migration, "Vetoed.");
  }

  /** A mistyped id would be taken like any other, and veto nothing. */
  private Result findAndVeto(Context context, String idOrLabel) {
    List<Link> found =
        Deployments.existing(context)
            .report(packageName, versionCode)
            .map(report -> report.find(idOrLabel))
            .orElse(List.of());
    if (found.size() == 1) {
      return veto(context, found.get(0).id(), "Vetoed " + found.get(0).describe() + ".");
    }
    String why =
        found.isEmpty()
            ? "That release has no such migration. The console and job report list them."
            : found.stream()
                .map(VetoCommand::candidate)
                .collect(
                    joining("\n", "Several migrations have that label; name one by its id.\n", ""));
    return Result.nothingDone(why).with("candidates", found.stream().map(Link::id).toList());
  }

  /** A screen's title and the button that opens it often share their words. */
  private static String candidate(Link link) {
    View old = link.match().old().view();
    return "  %s  %s (%s)"
        .formatted(
            link.id(), link.describe(), (old.simpleClassName() + " " + old.idName()).strip());
  }

  private Result veto(Context context, String digest, String done) {
    try (IngestClient client = publisher.connect(context)) {
      client.veto(packageName, digest);
    }
    return Result.done(done + " The next snapshot is built without it.").with("digest", digest);
  }
}
