package org.sayso.cli.shell;

import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.net.Address;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.Trust;
import picocli.CommandLine.Option;

/** Which CDN a device downloads from, and which key it trusts there. */
public final class CdnOptions {
  /** A CDN, and what its manifest is checked against. */
  public record Source(Cdn cdn, Trust trust) {}

  @Option(
      names = "--cdn",
      paramLabel = "URL",
      description = "Default: the one enrolled with, else the stack running in this home.")
  private @Nullable String cdn;

  @Option(
      names = "--key",
      paramLabel = "FINGERPRINT",
      description =
          "Pin this signing key, from the operator's \"sayso key\". Needed once, unless you enrol.")
  private @Nullable String key;

  /** Whether the user named one. */
  public boolean isGiven() {
    return cdn != null;
  }

  public Source open(Context context) {
    String address =
        cdn != null
            ? cdn
            : enrolledCdn(context)
                .orElseGet(() -> RunningStack.find(context.home(), "--cdn").cdn());
    var source = new Cdn(address);
    var trust = new Trust(context.home(), Clock.systemUTC());
    Optional<RunningStack> own =
        RunningStack.in(context.home()).filter(stack -> stack.cdn().equals(address));
    if (key != null) {
      trust.pin(key.strip().toLowerCase(Locale.ROOT));
    } else if (own.isPresent()) {
      trust.pin(own.get().key());
    } else if (!trust.isPinned() && Address.parse(address).isLoopback()) {
      // No network lies in between, so the first key seen can be taken at its word.
      String signer = source.manifest().signer();
      trust.pin(signer);
      context.terminal().progress("Pinned the key of the CDN on this machine: " + signer);
    }
    return new Source(source, trust);
  }

  private static Optional<String> enrolledCdn(Context context) {
    if (!Sharing.isSetUp(context.home())) {
      return Optional.empty();
    }
    try (Sharing sharing = context.openSharing()) {
      return sharing.cdn();
    }
  }
}
