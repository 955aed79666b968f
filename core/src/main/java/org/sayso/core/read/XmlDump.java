package org.sayso.core.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Screen;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Finds the XML in what uiautomator or Appium wrote, mends it and parses it. */
final class XmlDump {
  private static final Pattern DTD =
      Pattern.compile("<!(DOCTYPE|ENTITY)", Pattern.CASE_INSENSITIVE);
  private static final Pattern ROOT = Pattern.compile("<(hierarchy|displays)[\\s>/]");
  private static final Pattern REFERENCE =
      Pattern.compile("&#(?:([0-9]{1,7})|[xX]([0-9a-fA-F]{1,6}));");
  private static final Pattern UIAUTOMATOR_ERROR =
      Pattern.compile("could not get idle state|null root node", Pattern.CASE_INSENSITIVE);

  private XmlDump() {}

  static Screen parse(String text, long versionCode) {
    if (DTD.matcher(text).find()) {
      throw new BadInputException(
          "it has a DTD, which no screen dump has and which is never loaded");
    }
    Matcher root = ROOT.matcher(text);
    if (!root.find()) {
      throw new BadInputException(whyNoDump(text));
    }
    String closing = "</" + root.group(1) + ">";
    int end = text.lastIndexOf(closing);
    if (end < root.start()) {
      boolean selfClosed = text.startsWith("/>", text.indexOf('>', root.start()) - 1);
      throw new BadInputException(
          selfClosed ? "the screen has no nodes" : "the dump is cut off before " + closing);
    }
    // What lies outside the root is adb's chatter, or a declaration that may name the encoding
    // that the file had before a shell redirected it.
    String xml = mendReferences(text.substring(root.start(), end + closing.length()));
    var handler = new XmlNodeHandler(versionCode);
    try {
      SAXParserFactory.newInstance()
          .newSAXParser()
          .parse(new InputSource(new StringReader(xml)), handler);
    } catch (SAXParseException e) {
      long skipped = text.substring(0, root.start()).chars().filter(c -> c == '\n').count();
      throw new BadInputException(
          "not valid XML on line " + (skipped + e.getLineNumber()) + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException | IOException e) {
      throw new BadInputException("not valid XML: " + e.getMessage(), e);
    }
    return handler.screen();
  }

  private static String whyNoDump(String text) {
    Matcher error = UIAUTOMATOR_ERROR.matcher(text);
    if (error.find()) {
      return "uiautomator wrote no dump, only its error \""
          + error.group()
          + "\"; dump again when the screen is still";
    }
    if (text.contains("dumped to")) {
      return "this is only uiautomator's message; the dump itself is still on the phone";
    }
    String rest = text.trim().replaceFirst("^<\\?xml[^>]*>?", "").trim();
    return "<hierarchy".startsWith(rest)
        ? "the dump is cut off before its first node"
        : "not a uiautomator dump, Appium page source or DroidBot state";
  }

  /**
   * Android's serialiser writes an emoji as two surrogate references, and control characters as
   * references too. XML allows neither.
   */
  private static String mendReferences(String xml) {
    var mended = new StringBuilder();
    int copied = 0;
    Matcher reference = REFERENCE.matcher(xml);
    while (reference.find()) {
      int code = codeOf(reference);
      if (isLegal(code)) {
        continue;
      }
      mended.append(xml, copied, reference.start());
      copied = reference.end();
      Matcher next = REFERENCE.matcher(xml).region(copied, xml.length());
      if (code >= 0xd800
          && code < 0xdc00
          && next.lookingAt()
          && codeOf(next) >= 0xdc00
          && codeOf(next) < 0xe000) {
        mended.append((char) code).append((char) codeOf(next));
        copied = next.end();
        reference.region(copied, xml.length());
      } else {
        // As uiautomator itself does with a character that XML can't hold.
        mended.append('.');
      }
    }
    return copied == 0 ? xml : mended.append(xml, copied, xml.length()).toString();
  }

  private static int codeOf(Matcher reference) {
    String decimal = reference.group(1);
    return decimal != null
        ? Integer.parseInt(decimal)
        : Integer.parseInt(requireNonNull(reference.group(2)), 16);
  }

  private static boolean isLegal(int code) {
    return code == '\t'
        || code == '\n'
        || code == '\r'
        || (code >= 0x20 && code < 0xd800)
        || (code >= 0xe000 && code < 0xfffe)
        || (code >= 0x10000 && code <= Character.MAX_CODE_POINT);
  }
}
