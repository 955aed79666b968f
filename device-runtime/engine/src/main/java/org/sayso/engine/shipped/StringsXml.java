package org.sayso.engine.shipped;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the strings, string arrays and plurals of an app's source, as aapt2 would compile them. */
final class StringsXml extends DefaultHandler {
  /** A Unicode escape, another escape, a quotation mark, or a run of white space. */
  private static final Pattern SPECIAL =
      Pattern.compile("\\\\u(\\p{XDigit}{4})|\\\\(.)|(\")|[ \\t\\r\\n]+", Pattern.DOTALL);

  private final ShippedText.Builder text = new ShippedText.Builder();
  private boolean inResources;

  /** Of the string that is being read, without its markup. */
  private @Nullable StringBuilder source;

  private StringsXml() {}

  static ShippedText textOf(Path file) {
    return TextFiles.parse(file, StringsXml::parse);
  }

  private static ShippedText parse(String xml) {
    var handler = new StringsXml();
    try {
      SAXParserFactory.newInstance()
          .newSAXParser()
          .parse(new InputSource(new StringReader(xml.trim())), handler);
    } catch (SAXParseException e) {
      throw new BadInputException(
          "not valid XML on line " + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException | IOException e) {
      throw new BadInputException("not valid XML: " + e.getMessage(), e);
    }
    return handler.text.build();
  }

  /** Apps declare entities for their own name. None is ever read from a file or the network. */
  @Override
  public InputSource resolveEntity(String publicId, String systemId) {
    return new InputSource(new StringReader(""));
  }

  @Override
  public void startElement(String uri, String localName, String tag, Attributes attributes) {
    if (!inResources && !tag.equals("resources")) {
      throw new BadInputException("not an app's strings, which start with <resources>");
    }
    inResources = true;
    if (holdsAString(tag)) {
      source = new StringBuilder();
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (source != null) {
      source.append(characters, start, length);
    }
  }

  @Override
  public void endElement(String uri, String localName, String tag) {
    if (source != null && holdsAString(tag)) {
      text.addText(compile(source.toString().trim()));
      source = null;
    }
  }

  private static boolean holdsAString(String tag) {
    return tag.equals("string") || tag.equals("item");
  }

  /** Outside quotation marks, a run of white space is one space. */
  private static String compile(String source) {
    var string = new StringBuilder();
    boolean quoted = false;
    int copied = 0;
    for (Matcher special = SPECIAL.matcher(source); special.find(); copied = special.end()) {
      string.append(source, copied, special.start());
      String escaped = special.group(2);
      if (special.group(1) != null) {
        string.append((char) Integer.parseInt(requireNonNull(special.group(1)), 16));
      } else if (escaped != null) {
        string.append(escaped.equals("n") ? "\n" : escaped.equals("t") ? "\t" : escaped);
      } else if (special.group(3) != null) {
        quoted = !quoted;
      } else {
        string.append(quoted ? special.group() : " ");
      }
    }
    return string.append(source, copied, source.length()).toString();
  }
}
