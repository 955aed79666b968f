package org.sayso.engine.packs;

import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.text.LocaleCodes;
import org.sayso.engine.language.Language;
import org.sayso.engine.sync.TrustedCdn;

/**
 * The languages in a device's {@code .ava} folder. Each thread needs an instance of its own, and
 * sees what the others change.
 */
public final class Languages {
  /**
   * A pack that is installed, offered, or both. The names are the fields of {@code pack list
   * --json}.
   *
   * @param version the installed one, else the one offered; empty if there is neither
   * @param size of the download, in bytes; 0 if none is offered
   */
  public record Listing(
      String locale,
      boolean installed,
      boolean active,
      boolean outdated,
      String version,
      long size) {}

  /** Told how a download is going. */
  public interface Progress {
    void downloaded(String locale, long bytes, long total);
  }

  private final PackFolder folder;
  private final Consumer<String> warnings;
  private final Map<String, Language> loaded = new HashMap<>();
  private @Nullable String active;
  private long changedAt;

  public Languages(Path folder, Consumer<String> warnings) {
    this.folder = new PackFolder(folder.resolve("core"), warnings);
    this.warnings = warnings;
  }

  /** The language that the user speaks. */
  public Language active() {
    return of(activeLocale());
  }

  public String activeLocale() {
    long now = folder.changedAt();
    if (now != changedAt) {
      changedAt = now;
      loaded.clear();
      active = null;
    }
    if (active == null) {
      active = folder.active();
    }
    return active;
  }

  /** The installed locales, the built-in one included, in order. */
  public List<String> installed() {
    return folder.installed();
  }

  /** The language of an installed locale. English stands in for a pack that can't be read. */
  public Language of(String locale) {
    return locale.equals(LocaleCodes.BUILT_IN)
        ? Language.builtIn()
        : loaded.computeIfAbsent(locale, this::load);
  }

  private Language load(String locale) {
    try {
      return Language.read(locale, folder.of(locale));
    } catch (BadInputException e) {
      warnings.accept(
          e.getMessage() + "; English stands in until " + locale + " is installed again");
      return Language.builtIn();
    }
  }

  /** What is installed, and what the CDN offered when it was last asked. Needs no network. */
  public List<Listing> list() {
    Map<String, PackEntry> offered = folder.offered();
    List<String> installed = installed();
    Set<String> locales = new TreeSet<>(installed);
    locales.addAll(offered.keySet());
    List<Listing> listings = new ArrayList<>();
    for (String locale : locales) {
      Optional<PackEntry> offer = Optional.ofNullable(offered.get(locale));
      Optional<PackEntry> held = folder.receipt(locale);
      listings.add(
          new Listing(
              locale,
              installed.contains(locale),
              locale.equals(activeLocale()),
              held.isPresent()
                  && offer.isPresent()
                  && !held.get().sha256().equals(offer.get().sha256()),
              held.map(PackEntry::version).orElse(offer.map(PackEntry::version).orElse("")),
              offer.map(PackEntry::size).orElse(0L)));
    }
    return listings;
  }

  /** Asks the CDN what it offers, and remembers that. */
  public void refresh(TrustedCdn source) {
    folder.rememberOffers(source.verifiedManifest());
  }

  /**
   * Installs or updates all of the packs or, if any fails, none. A code may be old or loose.
   *
   * @return for each locale, whether it was downloaded; not so one that is there already
   */
  public Map<String, Boolean> install(List<String> codes, TrustedCdn source, Progress progress) {
    Manifest manifest = source.verifiedManifest();
    Map<String, PackEntry> offered = manifest.packEntries();
    Set<String> known = new TreeSet<>(offered.keySet());
    known.addAll(installed());
    Map<String, Boolean> downloaded = new LinkedHashMap<>();
    for (String code : codes) {
      String locale =
          LocaleCodes.find(code, known)
              .orElseThrow(
                  () -> new NoSuchPackException(code + ": no pack is offered for this language"));
      downloaded.put(locale, offered.containsKey(locale) && !folder.holds(offered.get(locale)));
    }
    try (PackFolder.Transaction transaction = folder.begin()) {
      for (PackEntry pack : offered.values()) {
        if (downloaded.getOrDefault(pack.locale(), false)) {
          transaction.stage(
              pack,
              source
                  .cdn()
                  .download(pack, bytes -> progress.downloaded(pack.locale(), bytes, pack.size())));
        }
      }
      transaction.commit(manifest);
    }
    loaded.clear();
    return downloaded;
  }

  /**
   * Makes an installed language the active one from the next session on, and returns its locale.
   */
  public String use(String code) {
    String locale = installedAs(code);
    folder.activate(locale);
    active = locale;
    return locale;
  }

  /** Returns the locales removed. English takes over from an active one. What was taught stays. */
  public List<String> remove(List<String> codes) {
    List<String> locales = codes.stream().map(this::installedAs).distinct().collect(toList());
    if (locales.contains(LocaleCodes.BUILT_IN)) {
      throw new NoSuchPackException(LocaleCodes.BUILT_IN + " is built in, and can't be removed");
    }
    folder.remove(locales);
    loaded.clear();
    active = null;
    return locales;
  }

  private String installedAs(String code) {
    return LocaleCodes.find(code, installed())
        .orElseThrow(
            () -> new NoSuchPackException(code + ": no pack is installed for this language"));
  }
}
