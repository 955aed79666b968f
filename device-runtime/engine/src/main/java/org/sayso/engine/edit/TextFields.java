package org.sayso.engine.edit;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Which field is being written in, and the history of its edits. */
public final class TextFields {
  private final Map<String, Editor> editors = new HashMap<>();

  /** A saved screen never shows a new focus or text, so both are remembered for it. */
  private @Nullable Node touched;

  private @Nullable Screen editedOn;

  public void noteTouch(Node node) {
    if (node.view().isEditable()) {
      touched = node;
    }
  }

  /** The field with the focus, else the only one there is. One under a dialog doesn't count. */
  public Optional<Node> current(Scene scene, boolean mustHaveFocus) {
    List<Node> fields =
        scene.elements().stream()
            .filter(element -> element.node().view().isEditable() && element.isUsable())
            .map(UiElement::node)
            .collect(toList());
    if (touched != null && fields.contains(touched)) {
      return Optional.of(touched);
    }
    Optional<Node> focused = fields.stream().filter(node -> node.is(Trait.FOCUSED)).findFirst();
    return focused.isPresent() || mustHaveFocus || fields.size() != 1
        ? focused
        : Optional.of(fields.get(0));
  }

  /** A copy of the field's editor, in step with the screen. Nothing changes until it is kept. */
  public Editor editorFor(Scene scene, Node field) {
    String content =
        field.view().showsHint() || mayShowAHint(scene, field) ? "" : field.view().text();
    Editor known = editors.get(key(field));
    if (known == null) {
      return new Editor(scene.language(), content);
    }
    Editor editor = known.copy();
    if (scene.screen() != editedOn) {
      editor.follow(content);
    }
    return editor;
  }

  public void keep(Screen screen, Node field, Editor editor) {
    if (screen != editedOn) {
      // Another field's history would only grow stale.
      editors.clear();
    }
    editedOn = screen;
    editors.put(key(field), editor);
  }

  private static String key(Node field) {
    var path =
        new StringBuilder(field.packageName())
            .append(field.view().resourceId())
            .append(field.view().hint());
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
