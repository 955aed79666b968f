package org.sayso.engine.fleet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.TextFiles;
import org.sayso.core.net.Address;
import org.sayso.core.sql.Sql;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Outbox;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.PinnedKey;
import org.sayso.engine.sync.TrustedCdn;
import org.sayso.engine.upload.IngestClient;
import org.sayso.proto.EnrolResponse;

/** All that a device asks of its fleet, on a phone or a desktop. Calls block on the network. */
public final class FleetClient {
  private final Path home;
  private final Sql.Opener opener;
  private final Clock clock;
  private final UnaryOperator<String> ingestAddress;

  /** {@code ingestAddress} turns the address that an enrolment stores into the one to call now. */
  public FleetClient(
      Path home, Sql.Opener opener, Clock clock, UnaryOperator<String> ingestAddress) {
    this.home = home;
    this.opener = opener;
    this.clock = clock;
    this.ingestAddress = ingestAddress;
  }

  /**
   * Trades the invitation for a token, and pins the fleet's signing key. A token is the only way to
   * have its uploads erased, so an earlier one is dropped only if {@code replace} is set.
   *
   * @return the key's fingerprint; empty if the device was enrolled already and stays so
   */
  public Optional<String> enrol(Invitation invitation, boolean replace) {
    if (!invitation.cdn().isEmpty()) {
      Address.parse(invitation.cdn());
    }
    if (!replace) {
      finishForgetting();
      if (withSharing(Sharing::enrolment).isPresent()) {
        return Optional.empty();
      }
    }
    String fingerprint = obtainToken(invitation);
    pinnedKey().pin(fingerprint);
    return Optional.of(fingerprint);
  }

  /** Enrols for uploads alone: it returns the fingerprint of the fleet's key without pinning it. */
  public String obtainToken(Invitation invitation) {
    return withSharing(
        sharing -> {
          EnrolResponse answer =
              IngestClient.enrol(ingestAddress.apply(invitation.server()), invitation.code());
          sharing.enrol(new Enrolment(invitation.server(), invitation.cdn(), answer.getToken()));
          TextFiles.delete(forgetRequest());
          return answer.getManifestKey();
        });
  }

  /** Sends the outbox. A device that is not enrolled sends nothing. */
  public Outbox.Delivery send() {
    finishForgetting();
    return withSharing(
        sharing -> {
          Optional<Enrolment> enrolment = sharing.enrolment();
          if (!enrolment.isPresent() || sharing.outbox().size() == 0) {
            return new Outbox.Delivery(0, 0);
          }
          try (IngestClient ingest = connect(enrolment.get())) {
            return sharing.outbox().send(ingest::share);
          }
        });
  }

  /**
   * Turns sharing off, even if the server can't be reached, and has the fleet erase what was sent.
   * If that fails, the request is kept, and each {@link #send} repeats it.
   *
   * @return whether the device was enrolled
   */
  public boolean forget() {
    boolean enrolled =
        withSharing(
            sharing -> {
              sharing.turnAllOff();
              return sharing.enrolment().isPresent();
            });
    TextFiles.write(forgetRequest(), "");
    finishForgetting();
    return enrolled;
  }

  /** Has the fleet erase this device, if the user asked for that and it is not done yet. */
  public void finishForgetting() {
    if (!Files.exists(forgetRequest())) {
      return;
    }
    try (var sharing = new Sharing(home, opener, clock)) {
      sharing.enrolment().ifPresent(this::erase);
      sharing.dropToken();
    }
    TextFiles.delete(forgetRequest());
  }

  private void erase(Enrolment enrolment) {
    try (IngestClient ingest = connect(enrolment)) {
      ingest.forget();
    } catch (ServiceException e) {
      throw new ServiceException(
          "sharing was turned off, but nothing is erased yet; the next send asks again: "
              + e.getMessage(),
          e);
    }
  }

  private Path forgetRequest() {
    return home.resolve("forget-pending");
  }

  /** The address of the CDN that was given at enrolment, if one was. */
  public Optional<String> enrolledCdn() {
    return Sharing.isSetUp(home) ? withSharing(Sharing::cdn) : Optional.empty();
  }

  /** That CDN, checked against this device's pinned key. */
  public TrustedCdn cdnAt(String address) {
    return new TrustedCdn(new Cdn(address), pinnedKey());
  }

  private PinnedKey pinnedKey() {
    return new PinnedKey(home, clock);
  }

  private IngestClient connect(Enrolment enrolment) {
    return new IngestClient(ingestAddress.apply(enrolment.server()), enrolment.token());
  }

  private <T> T withSharing(Function<Sharing, T> work) {
    try (var sharing = new Sharing(home, opener, clock)) {
      return work.apply(sharing);
    }
  }
}
