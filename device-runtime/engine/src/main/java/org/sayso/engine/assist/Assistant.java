package org.sayso.engine.assist;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.engine.home.HomeAssistant;
import org.sayso.engine.home.HomeLink;
import org.sayso.engine.intent.IntentReader;
import org.sayso.engine.intent.Intents;
import org.sayso.engine.language.Language;
import org.sayso.engine.packs.Languages;
import org.sayso.wiki.client.Wiki;

/**
 * What all of a device's conversations share: the intent classifier, the database, the platform and
 * the wiki.
 */
public final class Assistant implements AutoCloseable {
  private final Path home;
  private final Languages languages;
  private final Clock clock;
  private final Consumer<String> warnings;
  private final AssistantDatabase database;
  private Platform platform = Platform.NONE;
  private Supplier<Optional<Wiki>> wikiOpener = Optional::empty;
  private @Nullable Wiki wiki;
  private Supplier<Optional<SentenceEncoder>> encoder = Optional::empty;
  private @Nullable Intents intents;

  /**
   * The clock's zone is the user's. Nothing is read until it is needed. {@code trouble} hears why
   * the database can't be used.
   */
  public Assistant(
      Path home,
      Sql.Opener opener,
      Languages languages,
      Clock clock,
      Consumer<String> warnings,
      Consumer<String> trouble) {
    this.home = home;
    this.languages = languages;
    this.clock = clock;
    this.warnings = warnings;
    database =
        new AssistantDatabase(
            opener,
            home.resolve("assistant.db"),
            clock,
            said -> History.holdsASecret(said, languages.active()),
            trouble);
  }

  /** Erases the secrets that an earlier release kept in the history. */
  public void upgrade() {
    database.upgrade();
  }

  public void usePlatform(Platform platform) {
    this.platform = platform;
  }

  /**
   * The wiki is opened when the first question comes, and closed with the device or the next one.
   */
  public void useWiki(Supplier<Optional<Wiki>> opener) {
    closeWiki();
    wikiOpener = opener;
  }

  /** Without one, requests are compared by word vectors. */
  public void useEncoder(Supplier<Optional<SentenceEncoder>> encoder) {
    this.encoder = encoder;
    intents = null;
  }

  IntentReader reader(Language language) {
    if (intents == null) {
      intents = new Intents(home.resolve(".ava"), languages, encoder, warnings);
    }
    return intents.in(language.locale());
  }

  Platform platform() {
    return platform;
  }

  Optional<Wiki> wiki() {
    if (wiki == null) {
      wiki = wikiOpener.get().orElse(null);
    }
    return Optional.ofNullable(wiki);
  }

  private void closeWiki() {
    if (wiki != null) {
      wiki.close();
      wiki = null;
    }
  }

  Optional<HomeAssistant> homeAssistant() {
    return HomeLink.read(home).map(HomeAssistant::new);
  }

  Schedule schedule() {
    return new Schedule(database);
  }

  History history() {
    return new History(database, clock);
  }

  Clock clock() {
    return clock;
  }

  void warn(String message) {
    warnings.accept(message);
  }

  @Override
  public void close() {
    try (database) {
      closeWiki();
    }
  }
}
