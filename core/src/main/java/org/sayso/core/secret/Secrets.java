package org.sayso.core.secret;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;

/**
 * The secrets of one screen: what stands in its fields, what it shows as a password or code, and
 * whatever has {@linkplain SecretShapes the shape of one}.
 */
public final class Secrets {
  /** A shorter password or code is too likely to be a piece of some other label. */
  private static final int MIN_NAMED_ECHO = 4;

  /** A shorter text that nothing names as a secret is a common word, or a field's hint. */
  private static final int MIN_UNNAMED_ECHO = 8;

  /** Lines from a caption to its value, which leaves room for one hint or icon between them. */
  private static final int CAPTION_REACH = 2;

  /** Flutter and screen reader labels join several texts in one. */
  private static final Splitter LINES =
      Splitter.onPattern("\n|, ").trimResults().omitEmptyStrings();

  private static final Pattern LONG_NUMBER = Pattern.compile("\\d{6,}");

  /** The nodes that show a password or code, fields among them. */
  private final Set<Node> named = new HashSet<>();

  /** For each field and the nodes in and round it, what it holds. */
  private final Map<Node, String> typed = new HashMap<>();

  /** Secrets that are looked for in every other text, by their folded words. */
  private final Map<String, String> echoes = new HashMap<>();

  private final Set<String> wholeTexts = new HashSet<>();

  private Secrets() {}

  public static Secrets on(Screen screen) {
    var secrets = new Secrets();
    Node before = null;
    for (Node node : screen.nodes()) {
      View view = node.view();
      if (isField(node)) {
        secrets.noteField(node, before);
      } else if (showsOne(node, before)) {
        secrets.named.add(node);
        secrets.noteEcho(valueOf(view), MIN_NAMED_ECHO);
      }
      before = isField(node) ? null : view.hasLabel() ? node : before;
    }
    secrets.noteValuesNearCaptions(screen);
    return secrets;
  }

  /** Passwords and codes whose screens are gone. */
  public static Secrets of(Collection<String> values) {
    var secrets = new Secrets();
    values.forEach(value -> secrets.noteEcho(value, MIN_NAMED_ECHO));
    return secrets;
  }

  /** Those of {@link #on}, and the texts in the screen's {@link ContentPlaces}. */
  public static Secrets withContent(Screen screen) {
    Secrets secrets = on(screen);
    secrets.addWhole(new ContentPlaces(screen).texts());
    return secrets;
  }

  /** Adds texts that are masked only where they stand alone, as they may be common words. */
  public void addWhole(Collection<String> texts) {
    texts.stream().map(String::trim).filter(text -> !text.isEmpty()).forEach(wholeTexts::add);
  }

  public static boolean isField(Node node) {
    return isField(node.view());
  }

  /** An app's own kind of field counts, and so does anything that is marked as a password. */
  public static boolean isField(View view) {
    return view.isEditable() || view.className().contains("EditText") || view.is(Trait.PASSWORD);
  }

  private void noteField(Node field, @Nullable Node before) {
    View view = field.view();
    if (SecretShapes.isNamedAsOne(view)
        || (before != null && SecretShapes.isCaption(before.label()))) {
      named.add(field);
    }
    if (ContentPlaces.isFilled(field)) {
      // Apps repeat the content in the description of the field, or of the box round it.
      field.subtree().forEach(part -> typed.put(part, view.text()));
      Optional.ofNullable(field.parent()).ifPresent(box -> typed.put(box, view.text()));
      // Older dumps give an empty field's hint as its text.
      if (!SecretShapes.isCaption(view.text())) {
        noteEcho(view.text(), named.contains(field) ? MIN_NAMED_ECHO : MIN_UNNAMED_ECHO);
      }
    }
  }

  /** A value follows its caption within one control, or outside any, or is tapped to copy it. */
  private static boolean showsOne(Node node, @Nullable Node before) {
    View view = node.view();
    return mayBeAValue(view, node.role())
        && !node.isToggle()
        && ((SecretShapes.isNamedAsOne(view) && node.children().isEmpty())
            || (before != null
                && SecretShapes.isCaption(before.label())
                && (before.control() == node.control()
                    || (before.control() == null && node.takesTaps()))));
  }

  /** Buttons, icons and other captions stand beside a password too. */
  public static boolean mayBeAValue(View view, Role role) {
    return role != Role.BUTTON
        && role != Role.IMAGE
        && view.hasLabel()
        && !SecretShapes.isCaption(valueOf(view));
  }

  /** Flutter gives every text as a description. */
  public static String valueOf(View view) {
    return view.text().isEmpty() ? view.description() : view.text();
  }

  /**
   * A caption may stand after its value, or a hint between them. There a line is taken for the
   * value if it starts with a small letter, as labels don't.
   */
  private void noteValuesNearCaptions(Screen screen) {
    List<String> lines = new ArrayList<>();
    Set<String> values = new HashSet<>();
    for (Node node : screen.nodes()) {
      if (node.view().hasLabel()) {
        for (String line : LINES.split(node.view().ownLabel())) {
          lines.add(line);
          if (Character.isLowerCase(line.charAt(0)) && mayShowAValue(node)) {
            values.add(line);
          }
        }
      }
    }
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      if (values.contains(line)
          && !SecretShapes.isCaption(line)
          && lines
              .subList(
                  Math.max(0, at - CAPTION_REACH), Math.min(lines.size(), at + CAPTION_REACH + 1))
              .stream()
              .anyMatch(SecretShapes::isCaption)) {
        noteEcho(line, MIN_UNNAMED_ECHO);
      }
    }
  }

  /** A field's own text is known already, and may be its hint. */
  private static boolean mayShowAValue(Node node) {
    return node.role() != Role.BUTTON
        && !node.isToggle()
        && !(isField(node) && node.view().description().isEmpty());
  }

  private void noteEcho(String value, int minLength) {
    String words = Folding.fold(value);
    if (value.length() >= minLength && !words.isEmpty()) {
      echoes.put(words, value);
    }
  }

  /** Whether the node shows a password or code, or is a field for one. */
  public boolean isNamed(Node node) {
    return named.contains(node);
  }

  public boolean isIn(String text) {
    return !mask(text).equals(text);
  }

  /**
   * The text with {@link SecretShapes#MASK} for each secret, or for all of it if one is respelled.
   */
  public String mask(String text) {
    if (wholeTexts.contains(text)) {
      return SecretShapes.MASK;
    }
    String masked = text;
    String words = echoes.isEmpty() ? "" : Folding.fold(text);
    for (Map.Entry<String, String> echo : echoes.entrySet()) {
      int at = words.indexOf(echo.getKey());
      if (at >= 0
          && Folding.isBoundary(words, at)
          && Folding.isBoundary(words, at + echo.getKey().length())) {
        masked =
            masked.contains(echo.getValue())
                ? masked.replace(echo.getValue(), SecretShapes.MASK)
                : SecretShapes.MASK;
      }
    }
    return SecretShapes.mask(masked);
  }

  /** The same tree, with its fields empty and its secrets masked. */
  public static Screen removeFrom(Screen screen) {
    return removeFrom(screen, node -> true);
  }

  /** As above, and with no words at all on the nodes that fail the test. */
  public static Screen removeFrom(Screen screen, Predicate<Node> keepsWords) {
    Secrets secrets = on(screen);
    var builder = new Screen.Builder(screen.versionCode());
    for (Node node : screen.nodes()) {
      View view = keepsWords.test(node) ? secrets.masked(node) : withWords(node.view(), "", "", "");
      Node parent = node.parent();
      if (parent == null) {
        builder.addWindow(node.packageName(), view);
      } else {
        builder.addChild(parent.position(), view);
      }
    }
    return builder.build();
  }

  private View masked(Node node) {
    View view = node.view();
    String text = view.text();
    String description = view.description();
    if (typed.containsKey(node)) {
      text = text.replace(typed.get(node), "");
      description = description.replace(typed.get(node), "");
    } else if (named.contains(node) && !isField(node)) {
      description =
          text.isEmpty() ? SecretShapes.MASK : description.replace(text, SecretShapes.MASK);
      text = text.isEmpty() ? "" : SecretShapes.MASK;
    }
    return withWords(view, mask(text), mask(description), mask(view.hint()));
  }

  private static View withWords(View view, String text, String description, String hint) {
    return new View(
        view.className(),
        // A test tag or a web page's id is made at run time, and may hold a card's number.
        view.resourceId().contains(":id/")
            ? view.resourceId()
            : LONG_NUMBER.matcher(view.resourceId()).replaceAll(SecretShapes.MASK),
        text,
        description,
        hint,
        view.bounds(),
        view.index(),
        view.traits());
  }
}
