package org.sayso.engine.owner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.secret.Secrets;
import org.sayso.core.text.Folding;

/** Reads whose row and page the elements of one screen are on. */
public final class OwnerReader {
  /** An avatar's initials, which name a row only together with the line after them. */
  private static final int MAX_INITIALS = 2;

  private static final int MAX_STATE_LENGTH = "OFF".length();
  private static final int KIND_DIGITS = 8;

  /** A page's name lies within this share of the display from the top. */
  private static final double NAME_BAND = 0.2;

  /** More rows than fit on a display. Reading each one takes a pass over the screen. */
  private static final int MAX_LOOK_ALIKES = 100;

  /** Android's id for the value under a setting's title. */
  private static final String SUMMARY = "android:id/summary";

  private final Screen screen;
  private final Secrets secrets;
  private final Rows rows;
  private final Fields fields;
  private final Map<Node, Identity> identitiesOfRows = new HashMap<>();
  private final Map<Node, List<Line>> linesOfNodes = new HashMap<>();
  private final Map<Node, List<Node>> rowsOfNodes = new HashMap<>();

  public OwnerReader(Screen screen) {
    this.screen = screen;
    secrets = Secrets.on(screen);
    rows = new Rows(screen);
    fields = new Fields(screen, secrets, rows.isConversation());
  }

  public Owner of(Node element) {
    Node node = controlOf(element);
    Identity row = rowIdentity(node);
    List<Identity> namesakes =
        row.isEmpty()
            ? List.of()
            : rivals(node).stream()
                .map(this::rowIdentity)
                .filter(row::isNamesakeOf)
                .collect(toList());
    Owner.Need need =
        namesakes.isEmpty()
            ? Owner.Need.NAME
            : namesakes.stream().anyMatch(row::hasVeryDetailsOf)
                ? Owner.Need.WHOLE
                : Owner.Need.DETAILS;
    // Rows that differ only in their fields can't be told apart by anything that may be kept.
    boolean hidden = !Secrets.isField(node) && rowOf(node).stream().anyMatch(Secrets::isField);
    List<Line> page = pageLines(node);
    return new Owner(
        new Owner.Parts(
            screen.versionCode(),
            kindOf(node),
            labelIdentity(node),
            hidden ? row.withoutWhole() : row,
            Identity.of(pageName(page), page).withoutWhole(),
            Identity.wordsOf(
                Stream.concat(rowLines(node).stream(), page.stream())
                    .filter(line -> !line.node().isWithin(node))),
            fieldsAround(node).stream().map(fields::markOf).collect(toList()),
            isNamedBelow(node),
            need));
  }

  /** The page's fields, less the element itself, other rows' and the search that found its row. */
  private List<Node> fieldsAround(Node node) {
    Set<Node> inOtherRows = new HashSet<>();
    rivals(node).forEach(other -> inOtherRows.addAll(rowOf(other)));
    return fields.all().stream()
        .filter(field -> field != node && !inOtherRows.contains(field))
        .filter(field -> rowOf(node).isEmpty() || !Fields.isForSearch(field))
        .collect(toList());
  }

  /** Whether the fields round the element {@linkplain Fields#match match} the taught one's. */
  public boolean hasFieldsOf(Owner taught, Node element, List<String> typed, boolean strictly) {
    return fields.match(taught.fields(), fieldsAround(controlOf(element)), typed, strictly);
  }

  /**
   * Under a row's first line may stand a value, a message or whose row it is. It is taken for the
   * last if it is a full name, or any name under a line that is a kind or that rows share.
   */
  private boolean isNamedBelow(Node node) {
    List<Line> lines = rowLines(node);
    List<Line> name = rowName(lines);
    return lines.stream()
        .filter(line -> !name.contains(line) && !line.isPassing())
        .limit(1)
        .filter(line -> line.isWrittenAsAName() && !line.node().view().resourceId().equals(SUMMARY))
        .anyMatch(
            line ->
                line.isAFullName()
                    || (name.get(0).isWrittenAsAKind() && line.text().length() > MAX_STATE_LENGTH)
                    || rowsShareAName(node));
  }

  private boolean rowsShareAName(Node node) {
    Set<String> names = new HashSet<>();
    return Stream.concat(Stream.of(node), rivals(node).stream())
        .map(other -> rowIdentity(other).name())
        .anyMatch(name -> !name.isEmpty() && !names.add(name));
  }

  private static Node controlOf(Node node) {
    return Objects.requireNonNullElse(node.control(), node);
  }

  private List<Node> rivals(Node node) {
    return rows.lookAlikes(node).stream()
        .filter(screen.visibility()::shows)
        .limit(MAX_LOOK_ALIKES)
        .collect(toList());
  }

  /**
   * The elements in sight that are built as the owner's was and bear its row's name, wherever they
   * stand.
   */
  public List<Node> candidatesFor(Owner owner) {
    return screen.nodes().stream()
        .filter(node -> node.takesTaps() && screen.visibility().shows(node))
        .filter(node -> !owner.kind().isEmpty() && kindOf(node).equals(owner.kind()))
        .filter(node -> owner.hasLabel(labelIdentity(node)) && owner.mayHaveRow(rowIdentity(node)))
        .collect(toList());
  }

  /** An element with neither id nor words is known by its place in its row, or not at all. */
  private String kindOf(Node node) {
    View view = node.view();
    String kind = view.className() + " " + view.resourceId();
    if (view.resourceId().isEmpty() && node.label().isEmpty()) {
      if (rowOf(node).isEmpty()) {
        return "";
      }
      kind +=
          " "
              + node.depth()
              + " "
              + node.bounds().left()
              + " "
              + rowOf(node).stream().filter(Node::takesTaps).collect(toList()).indexOf(node);
    }
    return Bytes.sha256(kind.getBytes(UTF_8), KIND_DIGITS);
  }

  private List<Node> rowOf(Node node) {
    return rowsOfNodes.computeIfAbsent(node, unused -> rows.around(node, rows.lookAlikes(node)));
  }

  private Identity labelIdentity(Node node) {
    List<Line> lines = linesOf(node.subtree().filter(part -> part.control() == node.control()));
    if (node.children().isEmpty()) {
      return Identity.of(rowName(lines), lines);
    }
    // A badge on an icon is no label.
    List<Line> name = lines.stream().anyMatch(Line::canBeAName) ? rowName(lines) : List.of();
    return Identity.of(name, name);
  }

  private Identity rowIdentity(Node node) {
    return identitiesOfRows.computeIfAbsent(
        node,
        unused -> {
          List<Line> lines = rowLines(node);
          return lines.isEmpty() ? Identity.NONE : Identity.of(rowName(lines), lines);
        });
  }

  /** The row less its buttons, whose words change with their state, unless it is only those. */
  private List<Line> rowLines(Node node) {
    List<Node> parts = rowOf(node);
    boolean named = namesItsRow(node);
    List<Line> lines =
        linesOf(parts.stream().filter(part -> !isButton(part) && (named || !part.isWithin(node))));
    return lines.isEmpty() ? linesOf(parts.stream().filter(part -> part.isWithin(node))) : lines;
  }

  private boolean namesItsRow(Node node) {
    return rowOf(node).stream()
        .filter(part -> !isButton(part) && linesOf(part).stream().anyMatch(Line::canBeAName))
        .findFirst()
        .map(first -> first.isWithin(node))
        .orElse(true);
  }

  private static boolean isButton(Node node) {
    String text = node.view().text();
    return node.isToggle()
        ? text.length() <= MAX_STATE_LENGTH && node.view().description().isEmpty()
        : node.role() == Role.BUTTON
            || (node.takesTaps() && text.isEmpty() && node.role() == Role.IMAGE);
  }

  private List<Line> linesOf(Stream<Node> nodes) {
    return nodes.flatMap(node -> linesOf(node).stream()).collect(toList());
  }

  /** A picture's description is the app's word for it, or repeats the name beside it. */
  private List<Line> linesOf(Node node) {
    View view = node.view();
    if (Secrets.isField(node)
        || !view.hasLabel()
        || (node.role() == Role.IMAGE && !node.takesTaps() && hasTextBeside(node))) {
      return List.of();
    }
    return linesOfNodes.computeIfAbsent(
        node,
        unused ->
            Line.allIn(
                node,
                view.text().trim().isEmpty() ? view.description() : view.text(),
                secrets.isNamed(node)));
  }

  private static boolean hasTextBeside(Node node) {
    Node box = node.closest(above -> above.children().size() > 1);
    return box != null && box.subtree().anyMatch(part -> !part.view().text().isEmpty());
  }

  /** The first line that can be a name, or a time that leads the row, as an alarm's does. */
  private static List<Line> rowName(List<Line> lines) {
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      boolean last = at == lines.size() - 1;
      if (line.showsAMoment() && line.isPassing()) {
        if (last || line.node().bounds().left() <= lines.get(at + 1).node().bounds().left()) {
          return List.of(line);
        }
      } else if (line.canBeAName()) {
        return lines.subList(
            at,
            line.text().length() <= MAX_INITIALS
                    && !last
                    && !lines.get(at + 1).isPassing()
                    && !Folding.isUnspaced(line.text().charAt(0))
                ? at + 2
                : at + 1);
      }
    }
    return lines.subList(0, Math.min(1, lines.size()));
  }

  /**
   * The texts outside all rows and buttons. Those of a dialog come before the page's beneath it.
   */
  private List<Line> pageLines(Node node) {
    Set<Node> inRows = new HashSet<>(rowOf(node));
    rivals(node).forEach(other -> inRows.addAll(rowOf(other)));
    List<Line> lines =
        linesOf(
            Stream.concat(screen.page().nodes().stream(), screen.nodes().stream())
                .distinct()
                .filter(
                    part ->
                        part.view().hasLabel()
                            && part.packageName().equals(screen.packageName())
                            && !part.is(Trait.HIDDEN))
                .filter(
                    part -> !inRows.contains(part) && !rows.isContent(part) && !part.isWithin(node))
                .filter(
                    part -> !isButton(part) && !isIcon(part) && !Region.TAB_BAR.contains(part)));
    List<Line> name = pageName(lines);
    lines.removeIf(line -> !name.contains(line) && isStatus(line));
    // "Remove 2 photos?" is not "Remove 200 photos?"
    return screen.page().floats()
        ? lines.stream().map(line -> line.isPassing() ? line : line.asAName()).collect(toList())
        : lines;
  }

  private static boolean isIcon(Node node) {
    Node control = node.control();
    return node.view().text().isEmpty()
        && control != null
        && control.bounds().width() < 2 * control.bounds().height();
  }

  /** "Online", or "last seen yesterday", under a toolbar's title. */
  private boolean isStatus(Line line) {
    return Region.TOOLBAR.contains(line.node())
        && !line.hasANumber()
        && (rows.isConversation() || Line.startsSmall(line.text()));
  }

  /** The first line that can be a name, if it is near the top and no scroll can take it away. */
  private List<Line> pageName(List<Line> lines) {
    return lines.stream()
        .filter(
            line ->
                line.isPassing()
                    ? line.showsAMoment() && Region.TOOLBAR.contains(line.node())
                    : line.canBeAName())
        .limit(1)
        .filter(line -> !line.node().scrolls())
        .filter(
            line ->
                screen.page().floats()
                    || line.node().bounds().top() < NAME_BAND * screen.bounds().bottom())
        .collect(toList());
  }

  /** Whether the element is its row, or the part of it that bears the name. */
  public boolean isItsRow(Node element) {
    Node node = controlOf(element);
    return !rowOf(node).isEmpty() && namesItsRow(node);
  }

  /** Whether it is in the toolbar, or level with the page's name where a toolbar has no id. */
  public boolean isInTopBar(Node element) {
    Node node = controlOf(element);
    return Region.TOOLBAR.contains(node)
        || (!screen.page().floats()
            && !screen.page().title().isEmpty()
            && pageName(pageLines(node)).stream()
                .anyMatch(name -> name.node().bounds().isLevelWith(node.bounds())));
  }

  /** What its row, its fields and its page say, less passing details, passwords and codes. */
  public List<String> describe(Node element) {
    Node node = controlOf(element);
    List<Line> row = rowLines(node);
    List<Line> name = rowName(row);
    return Stream.of(
            lasting(row, name), fields.subjects(fieldsAround(node)), lasting(pageLines(node), name))
        .flatMap(texts -> texts)
        .distinct()
        .collect(toList());
  }

  private static Stream<String> lasting(List<Line> lines, List<Line> name) {
    return lines.stream()
        .filter(line -> !line.credential() && (name.contains(line) || !line.isPassing()))
        .map(Line::text);
  }
}
