package org.sayso.engine.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.MergedLabel;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Icons;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/** Something that shows on the screen: a control, or a text or picture, alone or inside one. */
public final class UiElement {
  /** Beyond this a label is prose, and only its start can be used to name it. */
  private static final int MAX_LABEL_LENGTH = 300;

  private static final int MAX_SHOWN_LENGTH = 40;

  private static final Pattern THOUSANDS_SEPARATOR = Pattern.compile("(?<=\\d),(?=\\d{3}(?!\\d))");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final Node node;
  private final Bounds area;
  private final Shape shape;
  private final @Nullable Node control;
  private final Language language;
  private String caption = "";
  private @Nullable List<Name> labels;
  private @Nullable Name idName;
  private @Nullable Set<Icons.Icon> icons;

  UiElement(Node node, Bounds area, Shape shape, @Nullable Node control, Language language) {
    this.node = node;
    this.area = area;
    this.shape = shape;
    this.control = control;
    this.language = language;
  }

  void borrow(String caption) {
    this.caption = caption;
  }

  public Node node() {
    return node;
  }

  /** The part that shows. */
  public Bounds area() {
    return area;
  }

  public Shape shape() {
    return shape;
  }

  /** The node that takes a tap on this element, if any does: itself or a container round it. */
  public @Nullable Node control() {
    return control;
  }

  public boolean isControl() {
    return node.equals(control);
  }

  public boolean isUsable() {
    return control != null && !control.is(Trait.DISABLED) && !node.is(Trait.DISABLED);
  }

  /** What is written on it, in it or beside it. */
  public List<Name> labels() {
    if (labels == null) {
      View view = node.view();
      labels = new ArrayList<>();
      add(labels, Name.Source.LABEL, view.description());
      if (view.description().contains("\n")) {
        // Each line is a text of its own. An avatar's initial or a badge's count may come first.
        List<String> lines = MergedLabel.lines(node);
        add(
            labels,
            Name.Source.LABEL,
            lines.stream().filter(UiElement::isAName).findFirst().orElse(""));
        add(labels, Name.Source.LABEL, String.join(" ", lines));
      }
      add(labels, Name.Source.LABEL, view.hint());
      if (view.is(Trait.PASSWORD)) {
        for (String name : language.terms().passwordNames()) {
          add(labels, Name.Source.BORROWED, name);
        }
      } else if (!view.text().equals(view.description())) {
        // What a user typed into a field must not outrank a button of the same words.
        add(labels, shape == Shape.FIELD ? Name.Source.BORROWED : Name.Source.LABEL, view.text());
      }
      add(labels, Name.Source.BORROWED, caption);
      if (isControl() && !view.hasLabel() && node.label().length() <= MAX_LABEL_LENGTH) {
        add(labels, Name.Source.BORROWED, node.label());
        String own = wordsOutsideInnerControls(node);
        add(labels, Name.Source.BORROWED, own.equals(node.label()) ? "" : own);
      }
    }
    return labels;
  }

  /** A card is called by its own words, without those of the "Close" button on it. */
  private static String wordsOutsideInnerControls(Node node) {
    return node.view().hasLabel()
        ? node.label()
        : node.children().stream()
            .filter(child -> !child.takesTaps())
            .map(UiElement::wordsOutsideInnerControls)
            .collect(joining(" "))
            .trim();
  }

  private static boolean isAName(String line) {
    return line.codePoints().filter(Character::isLetter).count() > 1
        || line.codePoints().anyMatch(Character::isIdeographic);
  }

  private void add(List<Name> names, Name.Source source, String text) {
    if (text.isEmpty()) {
      return;
    }
    String start = text.substring(0, Math.min(text.length(), MAX_LABEL_LENGTH));
    // The tab that is open already gives way to another control of its name.
    boolean open = control != null && !control.takesTaps() && control.isChosenAmongControls();
    List<Name> readings =
        Name.readings(open ? Name.Source.BORROWED : source, Words.of(start), language.sounds());
    names.addAll(readings);
    if (!readings.isEmpty() && (start.contains("0") || start.contains(","))) {
      // Numbers are said without their padding: "07" as "seven", and "1,000" as "a thousand".
      Name written = readings.get(readings.size() - 1);
      List<String> said =
          language
              .numbers()
              .toDigits(Folding.words(THOUSANDS_SEPARATOR.matcher(start).replaceAll("")))
              .stream()
              .map(Name::withoutLeadingZeros)
              .collect(toList());
      if (said.stream()
          .anyMatch(word -> Numbers.isDigits(word) && !written.words().contains(word))) {
        names.add(new Name(Name.Source.BORROWED, said, language.sounds()));
      }
    }
  }

  /** The telling words of its resource id; often none. */
  public Name idName() {
    if (idName == null) {
      idName =
          new Name(
              Name.Source.ID,
              language.numbers().toDigits(language.terms().purposeOf(node.idWords())),
              language.sounds());
    }
    return idName;
  }

  /** The icons that it may be drawn as, by its description or else its id. */
  public Set<Icons.Icon> icons() {
    if (icons == null) {
      icons =
          new LinkedHashSet<>(
              language.icons().suggestedBy(Folding.words(node.view().description())));
      if (icons.isEmpty()) {
        icons.addAll(language.icons().suggestedBy(idName().words()));
      }
      if (icons.isEmpty()) {
        icons.addAll(language.icons().suggestedBy(node.idWords()));
      }
      if (icons.isEmpty()) {
        idName()
            .words()
            .forEach(word -> requireNonNull(icons).addAll(language.icons().embeddedIn(word)));
      }
    }
    return icons;
  }

  /** A short name that can be said to reach it; empty if it has none. */
  public String title() {
    View view = node.view();
    String own =
        shape == Shape.FIELD
            ? fieldTitle()
            : view.text().trim().isEmpty() || !caption.isEmpty() ? nodeTitle() : view.text();
    String title = SPACES.matcher((caption.isEmpty() ? own : caption).trim()).replaceAll(" ");
    if (Words.of(title).isEmpty()) {
      return String.join(" ", idName().words());
    }
    int space = title.lastIndexOf(' ', MAX_SHOWN_LENGTH);
    return title.length() <= MAX_SHOWN_LENGTH
        ? title
        : title.substring(0, space > 0 ? space : MAX_SHOWN_LENGTH);
  }

  private String nodeTitle() {
    return MergedLabel.announcesATab(node)
        ? String.join(" ", MergedLabel.lines(node))
        : node.title();
  }

  private String fieldTitle() {
    View view = node.view();
    if (!view.hint().isEmpty() || !view.description().isEmpty()) {
      return view.hint().isEmpty() ? view.description() : view.hint();
    }
    return view.is(Trait.PASSWORD) ? language.terms().passwordNames().get(0) : view.text();
  }

  /** For replies: the title in quotes, else the class. */
  public String mention() {
    String title = title();
    return title.isEmpty() ? node.view().simpleClassName() : '"' + title + '"';
  }
}
