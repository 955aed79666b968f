package org.sayso.engine.sync;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;
import org.sayso.core.snapshot.KeyChain;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

/** The key that this device has pinned, and the last manifest version, to refuse a rollback. */
public final class PinnedKey {
  /**
   * {@code given} is the key that was pinned, and {@code current} its latest successor. The names
   * are stored.
   */
  private record Pin(String given, String current, long serial) {}

  private final Path file;
  private final Clock clock;

  public PinnedKey(Path home, Clock clock) {
    this.file = home.resolve("trust.json");
    this.clock = clock;
  }

  Instant now() {
    return clock.instant();
  }

  public boolean isPinned() {
    return Files.exists(file);
  }

  /** Pinning the same key again forgets neither its successors nor the version reached. */
  public void pin(String fingerprint) {
    if (!KeyChain.isFingerprint(fingerprint)) {
      throw new BadInputException(fingerprint + ": not a key's fingerprint of 64 hex digits");
    }
    Pin pin;
    try {
      pin = read();
    } catch (BadInputException absentOrDamaged) {
      pin = new Pin("", "", 0);
    }
    if (!pin.given.equals(fingerprint) && !pin.current.equals(fingerprint)) {
      write(new Pin(fingerprint, fingerprint, 0));
    }
  }

  /** The manifest, if it passes every check. Its version is then the least that will be taken. */
  public Manifest accept(SignedManifest signed) {
    if (!isPinned()) {
      throw new ServiceException("no key is pinned for this CDN; enrol, or give --key");
    }
    Pin pin = read();
    Manifest manifest;
    try {
      manifest = signed.verify(pin.current, pin.serial, clock.instant());
    } catch (BadInputException e) {
      throw new ServiceException(e.getMessage() + "; what the device had stays in use", e);
    }
    var reached = new Pin(pin.given, signed.signer(), manifest.serial());
    if (!reached.equals(pin)) {
      write(reached);
    }
    return manifest;
  }

  private Pin read() {
    return TextFiles.parse(
        file,
        text -> {
          Json json = Json.parse(text);
          return new Pin(json.string("given"), json.string("current"), json.number("serial"));
        });
  }

  private void write(Pin pin) {
    TextFiles.write(file, JsonRecords.toObject(pin).toString());
  }
}
