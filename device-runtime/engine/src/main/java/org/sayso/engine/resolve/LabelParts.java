package org.sayso.engine.resolve;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.screen.MergedLabel;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Terms;
import org.sayso.engine.language.Words;
import org.sayso.engine.scene.Name;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Finds the controls of which some texts were said whole, and the others left out: "team active"
 * for the row "Team, 12 members, Active", and "June 24" for the chip "JUN 24 WED". One text is
 * enough only if it is the first of a label, or a date's weekday or month.
 */
final class LabelParts {
  /** A control with more texts is a whole page, on which any words could be found. */
  private static final int MAX_PARTS = 12;

  private record Part(List<String> words, boolean standsAlone) {}

  private final Scene scene;
  private final DateWords dates;
  private final List<String> said;

  LabelParts(Scene scene, Words words) {
    this.scene = scene;
    dates = DateWords.of(scene.language());
    said = comparable(words);
  }

  private List<String> comparable(Words words) {
    List<Name> readings = Name.heard(words, scene.language().sounds());
    return readings.isEmpty() ? List.of() : dates.shortened(readings.get(0).words());
  }

  /** One element of each such control. */
  List<UiElement> find() {
    Map<Node, List<UiElement>> byControl =
        scene.elements().stream()
            .filter(element -> element.node().view().hasLabel() && element.shape() != Shape.FIELD)
            .collect(
                groupingBy(
                    element -> requireNonNullElse(element.control(), element.node()),
                    LinkedHashMap::new,
                    toList()));
    return byControl.values().stream()
        .filter(this::wereSaid)
        .map(texts -> texts.get(0))
        .collect(toList());
  }

  private boolean wereSaid(List<UiElement> texts) {
    List<Part> parts = new ArrayList<>();
    texts.stream().limit(MAX_PARTS + 1).forEach(text -> addParts(text.node(), parts));
    if (parts.size() > MAX_PARTS) {
      return false;
    }
    List<Part> used = new ArrayList<>();
    for (int at = 0; at < said.size(); ) {
      List<String> rest = said.subList(at, said.size());
      Part next =
          parts.stream()
              .filter(part -> Collections.indexOfSubList(rest, part.words) == 0)
              .max(Comparator.comparingInt(part -> part.words.size()))
              .orElse(null);
      if (next != null) {
        parts.remove(next);
        used.add(next);
      } else if (!isDateFiller(rest.get(0))) {
        return false;
      }
      at += next == null ? 1 : next.words.size();
    }
    return used.size() > 1 || used.stream().anyMatch(Part::standsAlone);
  }

  /** As in "the fourth of June". */
  private boolean isDateFiller(String word) {
    Terms terms = scene.language().terms();
    return terms.isFiller(word)
        && dates.isADate(said.stream().filter(other -> !terms.isFiller(other)).collect(toList()));
  }

  private void addParts(Node node, List<Part> parts) {
    List<String> lines = MergedLabel.lines(node);
    // A comma in what is drawn is part of a sentence.
    boolean prose = node.view().description().isEmpty();
    boolean first = true;
    for (String line : lines) {
      for (String field : prose ? List.of(line) : MergedLabel.fields(line)) {
        List<String> words = comparable(Words.of(field));
        if (dates.isADate(words)) {
          words.forEach(word -> parts.add(new Part(List.of(word), !Numbers.isDigits(word))));
        } else if (words.size() == 1) {
          parts.add(new Part(List.of(Name.withoutLeadingZeros(words.get(0))), first));
        } else if (!words.isEmpty()) {
          parts.add(new Part(words, first));
        }
        first &= words.isEmpty();
      }
    }
  }
}
