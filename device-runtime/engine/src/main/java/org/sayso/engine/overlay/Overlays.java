package org.sayso.engine.overlay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Numbers, labels and the grid: which of them is up, and what a number then stands for. */
public final class Overlays {
  /**
   * A number heard this soon after the numbers changed by themselves was meant for the old ones.
   */
  private static final long RENUMBERING_GRACE_MILLIS = 1000;

  private final Clock clock;
  private @Nullable Numbering numbering;
  private @Nullable Grid grid;
  private boolean labels;
  private long renumberedAt = Long.MIN_VALUE;
  private Overlay drawn = Overlay.NONE;

  public Overlays(Clock clock) {

    this.clock = clock;
  }

  public Outcome show(Scene scene, Command command) {
    if (command != Command.SHOW_NUMBERS || numbering == null) {
      numbering = command == Command.SHOW_NUMBERS ? new Numbering() : null;
    }
    labels = command == Command.SHOW_LABELS;
    grid = command == Command.SHOW_GRID ? new Grid(scene.bounds()) : null;
    renumberedAt = Long.MIN_VALUE;
    follow(scene, true);
    return shown(
        scene,
        command,
        numbering != null
            ? Reply.NUMBERS_SHOWN
            : labels ? Reply.LABELS_SHOWN : grid != null ? Reply.GRID_SHOWN : Reply.HIDDEN);
  }

  private Outcome shown(Scene scene, Command command, Reply reply) {
    return new Outcome.Told(scene.language().say(reply), command, null, tags(scene));
  }

  /** Keeps the numbers in step with the screen. {@code expected} is for the user's own doing. */
  public void follow(Scene scene, boolean expected) {
    if (numbering != null && numbering.update(scene) && !expected) {
      renumberedAt = clock.millis();
    }
  }

  public boolean numbersAreStale() {
    return numbering != null && renumberedAt > clock.millis() - RENUMBERING_GRACE_MILLIS;
  }

  public boolean showsNumbers() {
    return numbering != null || grid != null;
  }

  /** Without numbers on the screen, those that "show numbers" would give. */
  public SortedMap<Integer, UiElement> numbered(Scene scene) {
    if (numbering != null) {
      return numbering.elements();
    }
    var fresh = new Numbering();
    fresh.update(scene);
    return fresh.elements();
  }

  public Optional<Grid> grid() {
    return Optional.ofNullable(grid);
  }

  public Outcome zoomGrid(Scene scene, int square) {
    grid = requireNonNull(grid).zoom(square);
    return shown(scene, Command.SHOW_GRID, Reply.GRID_SHOWN);
  }

  public void closeGrid() {
    grid = null;
  }

  public List<Outcome.Tag> tags(Scene scene) {
    List<Outcome.Tag> tags = new ArrayList<>();
    if (grid != null) {
      for (int square = 1; square <= Grid.SQUARES; square++) {
        tags.add(new Outcome.Tag(Integer.toString(square), grid.square(square), null));
      }
    } else if (numbering != null) {
      numbering
          .elements()
          .forEach((number, element) -> tags.add(tag(scene, number.toString(), element)));
    } else if (labels) {
      String numberWord = scene.language().grammar().numberWord();
      numbered(scene)
          .forEach(
              (number, element) ->
                  tags.add(
                      tag(
                          scene,
                          element.title().isEmpty() ? numberWord + " " + number : element.title(),
                          element)));
    }
    return tags;
  }

  private static Outcome.Tag tag(Scene scene, String text, UiElement element) {
    return new Outcome.Tag(
        text, element.area(), new Outcome.Element(scene.screen(), element.node()));
  }

  /** Draws an open question's candidates if there are any, else what the user asked to see. */
  public void draw(Driver driver, Scene scene, List<Outcome.Tag> question) {
    List<Outcome.Tag> tags = question.isEmpty() ? tags(scene) : question;
    var overlay =
        new Overlay(
            question.isEmpty() && grid != null ? Overlay.Style.GRID : Overlay.Style.TAGS,
            tags.stream().map(tag -> new Overlay.Mark(tag.text(), tag.area())).collect(toList()));
    // Drawn again even when unchanged, since a page that reloads loses it.
    if (!overlay.equals(drawn) || !tags.isEmpty()) {
      driver.show(overlay);
      drawn = overlay;
    }
  }
}
