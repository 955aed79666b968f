package org.sayso.wiki.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;

/** One listing of a wiki's folder. Listing opens no page, so it is cheap enough to repeat. */
public final class WikiFolder {
  public static final int MAX_PAGE_BYTES = 1 << 20;

  private static final int MAX_DEPTH = 32;
  private static final Set<String> NOT_PAGES = Set.of("__history__", "node_modules");
  private static final String TRASH = "__deleted__";
  private static final Pattern PAGE_FILE = Pattern.compile("(?i).+\\.(?:md|markdown)");

  /** The paths to read again, and the paths that are gone. */
  public record Changes(List<String> changed, List<String> deleted) {
    public boolean isEmpty() {
      return changed.isEmpty() && deleted.isEmpty();
    }
  }

  private final Path root;
  private final Consumer<String> warnings;
  private final FolderKind kind;
  private final SortedMap<String, String> stamps = new TreeMap<>();

  private WikiFolder(Path root, Consumer<String> warnings) throws IOException {
    this.root = root;
    this.warnings = warnings;
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new Lister());
    List<String> atTop = stamps.keySet().stream().filter(path -> !path.contains("/")).toList();
    long encoded = atTop.stream().filter(path -> identifier(path).isPresent()).count();
    kind =
        encoded > 0 && encoded * 2 >= atTop.size() ? FolderKind.SIMPLE_WIKI : FolderKind.MARKDOWN;
    stamps
        .keySet()
        .removeIf(
            path -> kind == FolderKind.SIMPLE_WIKI ? identifier(path).isEmpty() : isTrashed(path));
    stamps.replaceAll((path, stamp) -> kind + " " + stamp);
  }

  public static WikiFolder list(Path root, Consumer<String> warnings) {
    if (Files.isRegularFile(root)) {
      throw new BadInputException(root + ": this is a file; give the wiki's folder");
    }
    try {
      return new WikiFolder(root.toRealPath(), warnings);
    } catch (IOException e) {
      throw BadInputException.of(root, e);
    }
  }

  /** What a file of simple_wiki's is named for, whether it is live or trashed. */
  static Optional<String> identifier(String path) {
    return Identifiers.ofFileName(
        isTrashed(path) ? path.substring(path.lastIndexOf('/') + 1) : path);
  }

  public static boolean isTrashed(String path) {
    return ("/" + path).contains("/" + TRASH + "/");
  }

  /** The folder, with links resolved. */
  public Path root() {
    return root;
  }

  /** Each page's stamp by its path. */
  public Map<String, String> stamps() {
    return Collections.unmodifiableMap(stamps);
  }

  public Changes since(Map<String, String> earlier) {
    return new Changes(
        stamps.keySet().stream()
            .filter(path -> !Objects.equals(stamps.get(path), earlier.get(path)))
            .toList(),
        earlier.keySet().stream().filter(path -> !stamps.containsKey(path)).sorted().toList());
  }

  /**
   * A listed page; nothing, and a warning, if it can't be read. A trashed page comes without its
   * text, and serves only to keep its name out of the lists that still have it. So does a page that
   * has changed since this listing, until the next.
   */
  public Optional<RawPage> read(String path) {
    String stamp = requireNonNull(stamps.get(path));
    if (isTrashed(path)) {
      return Optional.of(new RawPage(path, kind, stamp, ""));
    }
    Path file = root.resolve(path);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_PAGE_BYTES);
      if (!stamp.equals(
          kind + " " + stampOf(Files.readAttributes(file, BasicFileAttributes.class)))) {
        return Optional.of(new RawPage(path, kind, stamp, Page.HALF_WRITTEN));
      }
      String text = new String(bytes, TextFiles.sniff(bytes));
      if (in.read() >= 0) {
        warnings.accept(file + ": cut at the limit of 1 MB");
      } else if (text.indexOf('\uFFFD') >= 0) {
        warnings.accept(file + ": some characters are not UTF-8 or UTF-16, and were left out");
      }
      String clean = text.replaceAll("[\uFEFF\uFFFD\u0000]", "").replaceAll("\r\n?", "\n");
      return Optional.of(new RawPage(path, kind, stamp, clean));
    } catch (IOException e) {
      warnings.accept(String.valueOf(BadInputException.of(file, e).getMessage()));
      return Optional.empty();
    }
  }

  private static String stampOf(BasicFileAttributes file) {
    return file.size() + " " + file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
  }

  private final class Lister extends SimpleFileVisitor<Path> {
    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return folder.equals(root) || !isHidden(folder)
          ? FileVisitResult.CONTINUE
          : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (attributes.isRegularFile()
          && !isHidden(file)
          && PAGE_FILE.matcher(file.getFileName().toString()).matches()) {
        String path = root.relativize(file).toString().replace(java.io.File.separatorChar, '/');
        stamps.put(path, stampOf(attributes));
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
      if (file.equals(root)) {
        throw e;
      }
      if (!(e instanceof FileSystemLoopException
          || e instanceof NoSuchFileException
          || isHidden(file))) {
        warnings.accept(String.valueOf(BadInputException.of(file, e).getMessage()));
      }
      return FileVisitResult.CONTINUE;
    }

    private static boolean isHidden(Path file) {
      String name = file.getFileName().toString();
      return name.startsWith(".") || NOT_PAGES.contains(name);
    }
  }
}
