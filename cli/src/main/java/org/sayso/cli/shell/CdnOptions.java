package org.sayso.cli.shell;

import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sayso.core.net.Address;
import org.sayso.engine.fleet.FleetClient;
import org.sayso.engine.sync.PinnedKey;
import org.sayso.engine.sync.TrustedCdn;
import picocli.CommandLine.Option;

/** Which CDN a device downloads from, and which key it trusts there. */
public final class CdnOptions {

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

  public TrustedCdn open(Context context) {
    FleetClient fleet = context.fleet(UnaryOperator.identity());
    String address =
        cdn != null
            ? cdn
            : fleet.enrolledCdn().orElseGet(() -> RunningStack.find(context.home(), "--cdn").cdn());
    TrustedCdn source = fleet.cdnAt(address);
    PinnedKey trust = source.key();
    Optional<RunningStack> own =
        RunningStack.in(context.home()).filter(stack -> stack.cdn().equals(address));
    if (key != null) {
      trust.pin(key.strip().toLowerCase(Locale.ROOT));
    } else if (own.isPresent()) {
      trust.pin(own.get().key());
    } else if (!trust.isPinned() && Address.parse(address).isLoopback()) {
      // No network lies in between, so the first key seen can be taken at its word.
      String signer = source.cdn().manifest().signer();
      trust.pin(signer);
      context.terminal().progress("Pinned the key of the CDN on this machine: " + signer);
    }
    return source;
  }
}
