package org.sayso.engine.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.io.TextFiles;

/**
 * What a crawl has seen and done so far, kept in a file so that it can go on later. Holds no text.
 */
final class CrawlState {
  /** The opener of what shows when the app starts. */
  static final String START = "";

  /** Rows that all lead to different pages are a menu, or else the links of an article. */
  private static final int MAX_ROWS_OF_A_KIND = 8;

  private static final int FORMAT = 1;
  private static final String PENDING = "PENDING";
  private static final String PRESSED = "PRESSED";

  /**
   * A control that the crawl has seen.
   *
   * @param opener the key of the control whose press first showed it
   * @param kind what it shares with the other rows of its list; empty if it is no row
   * @param amongChoices its opener was to show options
   */
  record Entry(String page, String opener, String kind, boolean amongChoices) {}

  record SavedControl(
      String key, String page, String opener, String kind, boolean amongChoices, String status) {}

  record Saved(
      int format,
      List<SavedControl> controls,
      Map<String, List<String>> kinds,
      Set<String> pages,
      Set<String> swept) {}

  private final Path file;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Set<String> pending = new LinkedHashSet<>();
  private final Map<String, SkipReason> skipped = new LinkedHashMap<>();
  private final Map<String, List<String>> structuresByKind = new LinkedHashMap<>();
  private final Set<String> pages = new LinkedHashSet<>();
  private final Set<String> swept = new LinkedHashSet<>();

  private CrawlState(Path file) {
    this.file = file;
  }

  /**
   * What could not be found again last time gets another try. A file that can't be read is started
   * afresh, which costs only time.
   */
  static CrawlState open(Path file) {
    try {
      return TextFiles.parse(file, text -> new CrawlState(file).load(Json.parse(text)));
    } catch (BadInputException e) {
      return new CrawlState(file);
    }
  }

  private CrawlState load(Json saved) {
    if (saved.number("format") != FORMAT) {
      throw new BadInputException("another release of Sayso wrote it");
    }
    for (Json control : saved.objects("controls")) {
      String key = control.string("key");
      String opener = control.string("opener");
      if (entries.containsKey(key) || (!opener.equals(START) && !entries.containsKey(opener))) {
        throw new BadInputException("its controls are out of order");
      }
      entries.put(
          key,
          new Entry(
              control.string("page"),
              opener,
              control.string("kind"),
              control.flag("among_choices", true)));
      String status = control.string("status");
      if (status.equals(PENDING) || status.equals(SkipReason.UNREACHABLE.name())) {
        pending.add(key);
      } else if (!status.equals(PRESSED)) {
        skipped.put(
            key,
            Stream.of(SkipReason.values())
                .filter(skip -> skip.name().equals(status))
                .findFirst()
                .orElse(SkipReason.UNKNOWN));
      }
    }
    Json kinds = saved.object("kinds");
    kinds.keys().forEach(kind -> structuresByKind.put(kind, new ArrayList<>(kinds.strings(kind))));
    pages.addAll(saved.strings("pages"));
    swept.addAll(saved.strings("swept"));
    return this;
  }

  void save() {
    List<SavedControl> controls = new ArrayList<>();
    entries.forEach(
        (key, entry) ->
            controls.add(
                new SavedControl(
                    key, entry.page, entry.opener, entry.kind, entry.amongChoices, statusOf(key))));
    var saved = JsonRecords.toObject(new Saved(FORMAT, controls, structuresByKind, pages, swept));
    try {
      AtomicFiles.createFolder(requireNonNull(file.toAbsolutePath().getParent()));
      AtomicFiles.write(file, saved.toString().getBytes(UTF_8));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  private String statusOf(String key) {
    SkipReason reason = skipped.get(key);
    return reason != null ? reason.name() : pending.contains(key) ? PENDING : PRESSED;
  }

  static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  boolean isEmpty() {
    return pages.isEmpty();
  }

  boolean knowsScreen(String page) {
    return pages.contains(page);
  }

  boolean knows(String key) {
    return entries.containsKey(key);
  }

  Entry entry(String key) {
    return requireNonNull(entries.get(key));
  }

  /** Counts a screen, unless it has been counted. */
  void addScreen(String page) {
    pages.add(page);
  }

  void add(String key, Entry entry) {
    entries.put(key, entry);
    pending.add(key);
  }

  void skip(String key, SkipReason reason) {
    pending.remove(key);
    skipped.put(key, reason);
  }

  /**
   * Once two rows of a kind have led to pages that are built alike, the rest are skipped.
   *
   * @param structure of the page that the press led to
   */
  void pressed(String key, String structure) {
    pending.remove(key);
    String kind = entry(key).kind;
    if (!kind.isEmpty()) {
      structuresByKind.computeIfAbsent(kind, unused -> new ArrayList<>()).add(structure);
    }
    for (String other : new ArrayList<>(pending)) {
      if (hasEnoughSamples(entry(other).kind)) {
        skip(other, SkipReason.ALIKE);
      }
    }
  }

  boolean hasEnoughSamples(String kind) {
    List<String> structures = structuresByKind.getOrDefault(kind, List.of());
    return structures.size() >= MAX_ROWS_OF_A_KIND
        || new HashSet<>(structures).size() < structures.size();
  }

  boolean wasSwept(String sweep) {
    return swept.contains(sweep);
  }

  void addSweep(String sweep) {
    swept.add(sweep);
  }

  /** One that is in sight, else the one seen last, which is likely the nearest. */
  Optional<String> next(Set<String> inSight) {
    Optional<String> near = inSight.stream().filter(pending::contains).findFirst();
    return near.isPresent() ? near : pending.stream().reduce((earlier, later) -> later);
  }

  /** The controls to press from the app's start, ending with this one. */
  List<String> pathTo(String key) {
    List<String> path = new ArrayList<>();
    for (String step = key; !step.equals(START); step = entry(step).opener) {
      path.add(0, step);
    }
    return path;
  }

  Map<String, SkipReason> skipped() {
    return Collections.unmodifiableMap(skipped);
  }

  Progress progress() {
    return new Progress(
        pages.size(),
        entries.size() - pending.size() - skipped.size(),
        pending.size(),
        skipped.size());
  }
}
