package org.sayso.publisher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.snapshot.KeyChain;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

/** The manifest's private key and the chain of its public forerunners, in one private file. */
public final class SigningKeys implements Serializable {
  private static final long serialVersionUID = 1;

  private record Stored(KeyChain chain, PrivateKey newest) {}

  /** As text, since a path can't be sent to Flink's workers. */
  private final String file;

  public SigningKeys(Path file) {
    this.file = file.toString();
  }

  /** The fingerprint for a device to pin. */
  public String fingerprint() {
    return read().chain.newest().fingerprint();
  }

  /** Makes the first key, or a new one that the current key endorses. The old one is destroyed. */
  void generate() throws IOException {
    KeyPair pair;
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(new ECGenParameterSpec("secp256r1"));
      pair = generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java platform has P-256", e);
    }
    var link =
        new KeyChain.Link(Base64.getEncoder().encodeToString(pair.getPublic().getEncoded()), "");
    List<KeyChain.Link> links = new ArrayList<>();
    if (exist()) {
      Stored old = read();
      links.addAll(old.chain.links());
      link = new KeyChain.Link(link.key(), KeyChain.sign(old.newest, link.statement()));
    }
    links.add(link);
    var json = new JsonObject();
    json.addProperty("private", Base64.getEncoder().encodeToString(pair.getPrivate().getEncoded()));
    new KeyChain(links).addTo(json);
    AtomicFiles.write(file(), json.toString().getBytes(UTF_8));
    AtomicFiles.syncFolderOf(file());
  }

  /** Whether the newest key is this one, or a successor of it that devices would follow to. */
  boolean descendFrom(String fingerprint) {
    return exist() && read().chain.descendsFrom(fingerprint);
  }

  public Path file() {
    return Path.of(file);
  }

  boolean exist() {
    return Files.exists(file());
  }

  byte[] sign(Manifest manifest, Instant expiry) {
    Stored keys = read();
    return SignedManifest.write(manifest, expiry, keys.chain, keys.newest);
  }

  private Stored read() {
    return TextFiles.parse(
        file(),
        text -> {
          Json json = Json.parse(text);
          try {
            var spec = new PKCS8EncodedKeySpec(Base64.getDecoder().decode(json.string("private")));
            return new Stored(
                KeyChain.in(json), KeyFactory.getInstance("EC").generatePrivate(spec));
          } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BadInputException("the private key is damaged", e);
          }
        });
  }
}
