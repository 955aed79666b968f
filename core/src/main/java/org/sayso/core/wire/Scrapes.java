package org.sayso.core.wire;

import java.util.function.BiFunction;
import org.sayso.core.error.BadInputException;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapedNode;
import org.sayso.proto.ScrapedStep;

/** Converts between a {@link Screen} and its message. */
public final class Scrapes {
  /** Below Kafka's default limit of 1 MB a record, with room for the envelope. */
  public static final int MAX_BYTES = 900_000;

  public static final int MAX_REQUEST_BYTES = 4 << 20;

  private Scrapes() {}

  /** Only the app's own windows: a status bar or keyboard is not the app's, and may be private. */
  public static Scrape encode(Screen screen) {
    String app = screen.packageName();
    Scrape.Builder scrape =
        Scrape.newBuilder().setPackageName(app).setVersionCode(screen.versionCode());
    int[] places = new int[screen.nodes().size()];
    for (Node node : screen.nodes()) {
      if (node.packageName().equals(app)) {
        Node parent = node.parent();
        places[node.position()] = scrape.getNodesCount();
        scrape.addNodes(encode(node.view(), parent == null ? -1 : places[parent.position()]));
      }
    }
    return scrape.build();
  }

  public static Scrape encode(ScreenStep step) {
    Node tapped = step.tapped();
    return withStep(
        encode(step.before()),
        tapped == null ? -1 : placeOf(tapped, step.before()),
        encode(step.after()));
  }

  /** Where a node of the app's own is in the screen's message. */
  public static int placeOf(Node node, Screen screen) {
    String app = screen.packageName();
    return (int)
        screen.nodes().stream()
            .limit(node.position())
            .filter(other -> other.packageName().equals(app))
            .count();
  }

  public static Scrape withStep(Scrape before, int node, Scrape after) {
    return before.toBuilder()
        .setStep(ScrapedStep.newBuilder().setNode(node).addAllAfter(after.getNodesList()))
        .build();
  }

  public static Scrape withoutStep(Scrape scrape) {
    return scrape.toBuilder().clearStep().build();
  }

  /** The screen that the scrape's step led to. */
  public static Scrape after(Scrape scrape) {
    return scrape.toBuilder()
        .clearStep()
        .clearNodes()
        .addAllNodes(scrape.getStep().getAfterList())
        .build();
  }

  /** A valid copy with nothing that the tree drops, such as a password or an unknown field. */
  public static Scrape clean(Scrape scrape) {

    Scrape screen = encode(decode(scrape));
    if (!scrape.hasStep()) {
      return screen;
    }
    int node = scrape.getStep().getNode();
    if (node < -1 || node >= screen.getNodesCount()) {
      throw new BadInputException("the step is on a node that the screen lacks");
    }
    return withStep(screen, node, encode(decode(after(scrape))));
  }

  private static ScrapedNode encode(View view, int parent) {
    return ScrapedNode.newBuilder()
        .setParent(parent)
        .setIndex(view.index())
        .setClassName(view.className())
        .setResourceId(view.resourceId())
        .setText(view.text())
        .setDescription(view.description())
        .setHint(view.hint())
        .setTraits(view.traits())
        .setLeft(view.bounds().left())
        .setTop(view.bounds().top())
        .setRight(view.bounds().right())
        .setBottom(view.bounds().bottom())
        .build();
  }

  /** Validates as it goes. An error never quotes the scrape, so it is safe to log. */
  public static Screen decode(Scrape scrape) {
    return decode(scrape, (text, node) -> text);
  }

  /** {@code words} replaces each id, text, description and hint, given it and its node's place. */
  public static Screen decode(Scrape scrape, BiFunction<String, Integer, String> words) {

    if (scrape.getSerializedSize() > MAX_BYTES) {
      throw new BadInputException(
          "the screen is larger than the upload limit of " + MAX_BYTES + " bytes");
    }

    PackageNames.check(scrape.getPackageName());
    if (scrape.getVersionCode() < 0) {
      throw new BadInputException("the version code is negative");
    }
    var builder = new Screen.Builder(scrape.getVersionCode());
    for (int place = 0; place < scrape.getNodesCount(); place++) {
      ScrapedNode node = scrape.getNodes(place);
      var view =
          new View(
              node.getClassName(),
              words.apply(node.getResourceId(), place),
              words.apply(node.getText(), place),
              words.apply(node.getDescription(), place),
              words.apply(node.getHint(), place),
              new Bounds(node.getLeft(), node.getTop(), node.getRight(), node.getBottom()),
              node.getIndex(),
              node.getTraits());
      if (node.getParent() == -1) {
        builder.addWindow(scrape.getPackageName(), view);
      } else {
        builder.addChild(node.getParent(), view);
      }
    }
    return builder.build();
  }
}
