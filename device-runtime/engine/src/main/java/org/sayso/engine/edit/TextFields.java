package org.sayso.engine.edit;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Which field is being written in, and the history of its edits. */
public final class TextFields {
  private final Function<Node, InputType> inputTypes;
  private final Map<String, Editor> editors = new HashMap<>();

  /** Sayso's own, so that other apps can't read what was copied. */
  private String clipboard = "";

  /** A saved screen never shows a new focus or text, so both are remembered for it. */
  private @Nullable Node touched;

  private @Nullable Screen editedOn;

  public TextFields(Function<Node, InputType> inputTypes) {
    this.inputTypes = inputTypes;
  }

  public void noteTouch(Node node) {
    if (node.view().isEditable()) {
      touched = node;
    }
  }

  /**
   * The field with the focus, else the only one there is. One under a dialog doesn't count, and no
   * other takes the place of one that was scrolled away.
   */
  public Optional<UiElement> current(Scene scene, boolean mustHaveFocus) {
    List<UiElement> fields = usable(scene);
    Optional<UiElement> focused =
        Stream.concat(
                fields.stream().filter(field -> field.node() == touched),
                fields.stream().filter(field -> field.node().is(Trait.FOCUSED)))
            .findFirst();
    boolean focusOutOfView =
        scene.screen().nodes().stream()
            .anyMatch(
                node ->
                    node.is(Trait.FOCUSED)
                        && node.view().isEditable()
                        && node.bounds().intersect(scene.bounds()).isEmpty());
    return focused.isPresent() || mustHaveFocus || focusOutOfView || fields.size() != 1
        ? focused
        : Optional.of(fields.get(0));
  }

  /** In document order. */
  public static List<UiElement> usable(Scene scene) {
    return scene.elements().stream()
        .filter(element -> element.node().view().isEditable() && element.isUsable())
        .collect(toList());
  }

  /** The same field on a later screen, where its text, its place or the focus may have changed. */
  public static Optional<Node> findAgain(Node field, Screen later) {
    List<Node> alike =
        later.nodes().stream()
            .filter(node -> node.view().isEditable() && name(node).equals(name(field)))
            .collect(toList());
    return Stream.of(
            alike.stream().filter(node -> key(node).equals(key(field))),
            alike.stream()
                .filter(
                    node ->
                        alike.size() == 1
                            && !(field.view().resourceId() + field.view().hint()).isEmpty()),
            later.nodes().stream()
                .filter(
                    node ->
                        node.view().isEditable()
                            && node.is(Trait.FOCUSED)
                            && (alike.contains(node) || node.bounds().equals(field.bounds()))))
        .flatMap(nodes -> nodes)
        .findFirst();
  }

  public FieldFormat formatOf(Scene scene, UiElement field) {
    View view = field.node().view();
    // A field without a name is titled by what stands in it.
    String title =
        field.title().isEmpty()
                || (view.text().startsWith(field.title()) && !mayShowAHint(scene, field.node()))
            ? ""
            : field.title();
    return new FieldFormat(
        scene.language(),
        inputTypes.apply(field.node()),
        String.join(
            "\n",
            title,
            view.hint(),
            view.description(),
            String.join(" ", field.idName().words())));
  }

  /** A copy of the field's editor, in step with the screen. Nothing changes until it is kept. */
  public Editor editorFor(Scene scene, UiElement field) {
    Node node = field.node();
    Editor known = editors.get(key(node));
    boolean typedByUs = known != null && known.draft().text().equals(node.view().text());
    String content =
        (node.view().showsHint() && !typedByUs) || mayShowAHint(scene, node)
            ? ""
            : node.view().text();
    var editor = new Editor(scene.language(), formatOf(scene, field), content, clipboard);
    if (known != null) {
      editor.resume(known);
      if (scene.screen() != editedOn) {
        editor.follow(content);
      }
    }
    return editor;
  }

  public void keep(Screen screen, Node field, Editor editor) {
    if (screen != editedOn) {
      // Another field's history would only grow stale.
      editors.clear();
    }
    editedOn = screen;
    clipboard = editor.clipboard();
    editors.put(key(field), editor);
  }

  private static String name(Node field) {
    return field.packageName() + field.view().resourceId() + field.view().hint();
  }

  private static String key(Node field) {
    var path = new StringBuilder(name(field));
    for (Node node = field; node != null; node = node.parent()) {
      path.append('/').append(node.view().index());
    }
    return path.toString();
  }

  /**
   * Android reports an empty field's hint as its text, and older dumps don't say that it is one.
   * Such a field is only added to, which neither picks a hint up nor overwrites real text.
   */
  public boolean mayShowAHint(Scene scene, Node field) {
    View view = field.view();
    boolean typedByUs =
        editors.values().stream().anyMatch(editor -> editor.draft().text().equals(view.text()));
    return !view.text().isEmpty()
        && !view.showsHint()
        && !typedByUs
        && view.hint().isEmpty()
        && (view.text().equals(view.description())
            || scene.language().terms().readsLikeAHint(view));
  }
}
