package org.sayso.engine.shipped;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;

/**
 * Reads an APK or one of its splits: the strings and resource names in {@code resources.arsc}, and
 * the strings that its layouts and menus spell out. Code and assets are not read.
 */
public final class Apk {
  /** The package of {@code framework-res.apk}, whose words every app's dialogs and menus use. */
  static final String ANDROID = "android";

  /** Where a phone keeps that file. */
  public static final String FRAMEWORK = "/system/framework/framework-res.apk";

  /** Android's own table, with some 80 languages, is a quarter of this or less. */
  private static final int MAX_ENTRY_MEGABYTES = 128;

  private static final String MANIFEST = "AndroidManifest.xml";

  // In ResTable_package.
  private static final int NAME_AT = 12;
  private static final int NAME_LENGTH = 128;
  private static final int KEY_POOL_AT = 276;

  // In ResXMLTree_attrExt, which follows an element's header, and in ResXMLTree_attribute.
  private static final int ATTRIBUTES_START_AT = 8;
  private static final int ATTRIBUTE_SIZE_AT = 10;
  private static final int ATTRIBUTE_COUNT_AT = 12;
  private static final int ATTRIBUTE_NAME_AT = 4;
  private static final int ATTRIBUTE_VALUE_AT = 8;

  private interface Reading<T> {
    T from(Apk apk) throws IOException;
  }

  private final ZipFile zip;

  private Apk(ZipFile zip) {
    this.zip = zip;
  }

  public static ShippedText textOf(Path file) {
    return read(file, Apk::text);
  }

  static String packageOf(Path file) {
    return read(file, Apk::packageName);
  }

  private static <T> T read(Path file, Reading<T> reading) {
    try (var zip = new ZipFile(file.toFile())) {
      return reading.from(new Apk(zip));
    } catch (ZipException e) {
      throw new BadInputException(file + ": not an APK, or a damaged one", e);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    } catch (BadInputException e) {
      throw e.in(file);
    }
  }

  private ShippedText text() throws IOException {
    var text = new ShippedText.Builder();
    // Android's vocabulary in every language is no app's own, and says nothing of an app's ids.
    boolean ofAnApp = !packageName().equals(ANDROID);
    Consumer<String> add = ofAnApp ? text::addText : text::addTextButNoWords;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = entry.getName();
      if (name.equals("resources.arsc")) {
        var table = new Chunk(bytes(entry));
        StringPool.of(table).all().forEach(add);
        if (ofAnApp) {
          table.children(Chunk.PACKAGE).forEach(resources -> addIds(resources, text));
        }
      } else if (name.endsWith(".xml") && !name.startsWith("assets/")) {
        byte[] file = bytes(entry);
        if (Chunk.isXml(file)) {
          StringPool.of(new Chunk(file)).all().forEach(add);
        }
      }
    }
    return text.build();
  }

  /** The names of all its resources, among which are those of its ids. */
  private static void addIds(Chunk resources, ShippedText.Builder text) {
    var name = new StringBuilder();
    for (int at = NAME_AT; name.length() < NAME_LENGTH && resources.u16(at) != 0; at += 2) {
      name.append((char) resources.u16(at));
    }
    text.addIds(
        name.toString(), new StringPool(resources.childAt(resources.i32(KEY_POOL_AT))).all());
  }

  private String packageName() throws IOException {
    ZipEntry entry = zip.getEntry(MANIFEST);
    if (entry == null) {
      throw new BadInputException(
          "not an APK, as it has no " + MANIFEST + "; if it holds APKs, unpack it first");
    }
    var manifest = new Chunk(bytes(entry));
    StringPool strings = StringPool.of(manifest);
    Chunk root = manifest.firstChild(Chunk.XML_ELEMENT);
    int element = root.headerSize();
    for (int index = 0; index < root.u16(element + ATTRIBUTE_COUNT_AT); index++) {
      int attribute =
          element
              + root.u16(element + ATTRIBUTES_START_AT)
              + index * root.u16(element + ATTRIBUTE_SIZE_AT);
      if (strings.get(root.i32(attribute + ATTRIBUTE_NAME_AT)).equals("package")) {
        return strings.get(root.i32(attribute + ATTRIBUTE_VALUE_AT));
      }
    }
    throw new BadInputException("its manifest names no package");
  }

  private byte[] bytes(ZipEntry entry) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      return Bytes.readAtMost(in, (long) MAX_ENTRY_MEGABYTES << 20)
          .orElseThrow(
              () ->
                  new BadInputException(
                      "a file in it is larger than the limit of " + MAX_ENTRY_MEGABYTES + " MB"));
    }
  }
}
