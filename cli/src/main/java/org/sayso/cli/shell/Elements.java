package org.sayso.cli.shell;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.language.Language;
import org.sayso.engine.listen.Listener;
import org.sayso.engine.scene.Passwords;
import org.sayso.engine.scene.Scene;
import org.sayso.fleet.picture.Captions;

/** How an element is shown, to a script and to a person. */
public final class Elements {

  private Elements() {}

  public static JsonElement json(Screen screen, @Nullable Node node) {
    return node == null ? JsonNull.INSTANCE : object(screen, node);
  }

  public static JsonArray json(Bounds at) {
    var bounds = new JsonArray();
    List.of(at.left(), at.top(), at.right(), at.bottom()).forEach(bounds::add);
    return bounds;
  }

  public static JsonObject object(Screen screen, Node node) {

    var json = new JsonObject();
    json.addProperty("node", node.position());
    json.addProperty("hash", screen.hash(node));
    json.addProperty("label", showsAPassword(screen, node) ? Listener.MASK : node.label());
    json.add("bounds", json(node.bounds()));
    return json;
  }

  /** As in {@code "Send" (node 7, hash 15636850863b)}. */
  public static String text(Screen screen, Node node) {
    return (showsAPassword(screen, node) ? Listener.MASK : Captions.of(node))
        + " "
        + reference(screen, node);
  }

  public static String reference(Screen screen, Node node) {
    return "(node " + node.position() + ", hash " + screen.hash(node) + ")";
  }

  /** After "show password", a field's label is the password itself. */
  private static boolean showsAPassword(Screen screen, Node node) {
    View view = node.view();
    return view.isEditable()
        && !node.is(Trait.PASSWORD)
        && !view.text().isEmpty()
        && !view.showsHint()
        && Passwords.likelyFields(new Scene(screen, Language.builtIn())).contains(node);
  }
}
