package org.sayso.engine.store;

import java.util.Optional;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Anchor;
import org.sayso.engine.owner.Owner;

/**
 * A phrase, bound to an element of the app version that it was taught on.
 *
 * @param label what the element showed then, so that the user can tell which it was
 * @param approvedHash the element that the phrase last pressed, which needs no second yes
 * @param owner whose row and page it is for; unknown if it came from a file of an earlier release
 */
public record TaughtPhrase(
    String phrase,
    String packageName,
    long versionCode,
    Anchor anchor,
    String label,
    long uses,
    String approvedHash,
    Optional<Owner> owner) {

  public TaughtPhrase approving(String hash, Owner accepted) {
    return new TaughtPhrase(
        phrase, packageName, versionCode, anchor, label, uses, hash, Optional.of(accepted));
  }

  /** As the column {@code owner} holds it. */
  String savedOwner() {
    return owner.map(known -> known.toJson().toString()).orElse("");
  }

  /** A damaged owner is an unknown one, about which the user is asked. */
  static Optional<Owner> parseOwner(String saved) {
    try {
      return saved.isEmpty() ? Optional.empty() : Optional.of(Owner.fromJson(Json.parse(saved)));
    } catch (BadInputException damaged) {
      return Optional.empty();
    }
  }
}
