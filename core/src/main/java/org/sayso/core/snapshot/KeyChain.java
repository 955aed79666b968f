package org.sayso.core.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import com.google.gson.JsonObject;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;

/**
 * Every key that has signed the manifest, oldest first, each endorsed by the one before. Keys are
 * ECDSA on P-256, which Android 8 can check; it has no Ed25519.
 */
public record KeyChain(List<Link> links) {
  private static final String ALGORITHM = "SHA256withECDSA";
  private static final Pattern FINGERPRINT = Pattern.compile("[0-9a-f]{64}");

  /**
   * Both in Base64: an X.509 public key, and the previous key's signature of it, if there was one.
   * The names are stored.
   */
  public record Link(String key, String endorsement) {
    public String fingerprint() {
      return Bytes.sha256(key.getBytes(UTF_8));
    }

    /** What the previous key signs. No manifest starts like this. */
    public byte[] statement() {
      return ("sayso next key " + key).getBytes(UTF_8);
    }

    boolean signed(byte[] message, String signature) {
      try {
        var spec = new X509EncodedKeySpec(Base64.getDecoder().decode(key));
        Signature verifier = Signature.getInstance(ALGORITHM);
        verifier.initVerify(KeyFactory.getInstance("EC").generatePublic(spec));
        verifier.update(message);
        return verifier.verify(Base64.getDecoder().decode(signature));
      } catch (GeneralSecurityException | IllegalArgumentException e) {
        return false;
      }
    }
  }

  public KeyChain {
    if (links.isEmpty()) {
      throw new BadInputException("no signing key is listed");
    }
    links = List.copyOf(links);
  }

  public static boolean isFingerprint(String text) {
    return FINGERPRINT.matcher(text).matches();
  }

  public static String sign(PrivateKey key, byte[] message) {
    try {
      Signature signer = Signature.getInstance(ALGORITHM);
      signer.initSign(key);
      signer.update(message);
      return Base64.getEncoder().encodeToString(signer.sign());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java platform has " + ALGORITHM, e);
    }
  }

  /** Reads the {@code keys} of a JSON object. */
  public static KeyChain in(Json json) {
    return new KeyChain(
        json.objects("keys").stream()
            .map(link -> new Link(link.string("key"), link.string("endorsement")))
            .collect(toList()));
  }

  public void addTo(JsonObject json) {
    json.add("keys", JsonRecords.toArray(links));
  }

  public Link newest() {
    return links.get(links.size() - 1);
  }

  /** Whether endorsements lead from the key with this fingerprint to the newest. */
  public boolean descendsFrom(String fingerprint) {
    for (int i = links.size() - 1; i >= 0; i--) {
      Link link = links.get(i);
      if (link.fingerprint().equals(fingerprint)) {
        return true;
      }
      if (i > 0 && !links.get(i - 1).signed(link.statement(), link.endorsement)) {
        return false;
      }
    }
    return false;
  }
}
