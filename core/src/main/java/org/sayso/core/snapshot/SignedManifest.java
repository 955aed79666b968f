package org.sayso.core.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.security.PrivateKey;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.WrongClock;
import org.sayso.core.io.Json;

/**
 * A manifest as the CDN serves it. Its last member is {@code sig}, a signature of every byte before
 * that member, so one file holds both and no canonical form of JSON is needed.
 */
public final class SignedManifest {
  private static final String SIGNATURE_START = ",\"sig\":\"";
  private static final Pattern SIGNATURE_REST = Pattern.compile("([A-Za-z0-9+/=]+)\"\\}\n");

  private final String signedPart;
  private final String signature;
  private final Json json;
  private final KeyChain keys;

  private SignedManifest(String signedPart, String signature) {
    this.signedPart = signedPart;
    this.signature = signature;
    json = Json.parse(signedPart + "}");
    keys = KeyChain.in(json);
  }

  public static byte[] write(Manifest manifest, Instant expiry, KeyChain keys, PrivateKey newest) {
    JsonObject json = manifest.toJson();
    json.addProperty("expires", expiry.getEpochSecond());
    keys.addTo(json);
    String whole = json.toString();
    String open = whole.substring(0, whole.length() - 1);
    return (open + SIGNATURE_START + KeyChain.sign(newest, open.getBytes(UTF_8)) + "\"}\n")
        .getBytes(UTF_8);
  }

  /** Trusts nothing yet. */
  public static SignedManifest parse(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    int start = text.lastIndexOf(SIGNATURE_START);
    Matcher rest =
        SIGNATURE_REST.matcher(start < 0 ? "" : text.substring(start + SIGNATURE_START.length()));
    if (!rest.matches()) {
      throw new BadInputException("the manifest has no signature at its end");
    }
    return new SignedManifest(text.substring(0, start), requireNonNull(rest.group(1)));
  }

  /** The fingerprint of the key that claims to have signed it. */
  public String signer() {
    return keys.newest().fingerprint();
  }

  public Instant expiry() {
    return Instant.ofEpochSecond(json.number("expires"));
  }

  /** For the publisher itself, and for watching progress. */
  public Manifest unverified() {
    return Manifest.from(json);
  }

  /**
   * Refuses a manifest that its {@link #signer} did not sign. Trusting that key is up to the
   * caller.
   */
  public void checkSignature() {
    if (!keys.newest().signed(signedPart.getBytes(UTF_8), signature)) {
      throw new BadInputException("the manifest was changed after it was signed");
    }
  }

  /**
   * Checks key, signature, version and expiry, in that order.
   *
   * @param lastSerial of the last manifest taken from the pinned key. A new key starts afresh, so
   *     that whoever stole the old one can't block updates with a huge version.
   */
  public Manifest verify(String pinnedKey, long lastSerial, Instant now) {
    if (!keys.descendsFrom(pinnedKey)) {
      throw new BadInputException("the manifest is not signed with the pinned key");
    }
    checkSignature();
    Manifest manifest = unverified();
    if (signer().equals(pinnedKey) && manifest.serial() < lastSerial) {
      throw new BadInputException("the manifest is older than one that this device has seen");
    }
    if (now.isAfter(expiry())) {
      throw new BadInputException(
          "the manifest expired at " + expiry() + " (" + WrongClock.hint(now) + ")");
    }
    return manifest;
  }
}
