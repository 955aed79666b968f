package org.sayso.engine.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.UiElement;

/** Numbers, labels and the grid: which of them is up, and what a number then stands for. */
final class Overlays {
  /**
   * A number heard this soon after the numbers changed by themselves was meant for the old ones.
   */
  private static final long RENUMBERING_GRACE_MILLIS = 1000;

  private final DriverSession stage;
  private final Clock clock;
  private @Nullable Numbering numbering;
  private @Nullable Grid grid;
  private boolean labels;
  private long renumberedAt = Long.MIN_VALUE;
  private Overlay drawn = Overlay.NONE;

  Overlays(DriverSession stage, Clock clock) {
    this.stage = stage;
    this.clock = clock;
  }

  Outcome show(Command command) {
    if (command != Command.SHOW_NUMBERS || numbering == null) {
      numbering = command == Command.SHOW_NUMBERS ? new Numbering() : null;
    }
    labels = command == Command.SHOW_LABELS;
    grid = command == Command.SHOW_GRID ? new Grid(stage.scene().bounds()) : null;
    renumberedAt = Long.MIN_VALUE;
    follow(true);
    return shown(
        command,
        numbering != null
            ? Reply.NUMBERS_SHOWN
            : labels ? Reply.LABELS_SHOWN : grid != null ? Reply.GRID_SHOWN : Reply.HIDDEN);
  }

  private Outcome shown(Command command, Reply reply) {
    return new Outcome.Told(stage.language().say(reply), command, null, tags());
  }

  /** Keeps the numbers in step with the screen. {@code expected} is for the user's own doing. */
  void follow(boolean expected) {
    if (numbering != null && numbering.update(stage.scene()) && !expected) {
      renumberedAt = clock.millis();
    }
  }

  boolean numbersAreStale() {
    return numbering != null && renumberedAt > clock.millis() - RENUMBERING_GRACE_MILLIS;
  }

  boolean showsNumbers() {
    return numbering != null || grid != null;
  }

  /** Without numbers on the screen, those that "show numbers" would give. */
  SortedMap<Integer, UiElement> numbered() {
    if (numbering != null) {
      return numbering.things();
    }
    var fresh = new Numbering();
    fresh.update(stage.scene());
    return fresh.things();
  }

  Optional<Grid> grid() {
    return Optional.ofNullable(grid);
  }

  Outcome zoomGrid(int square) {
    grid = requireNonNull(grid).zoom(square);
    return shown(Command.SHOW_GRID, Reply.GRID_SHOWN);
  }

  void closeGrid() {
    grid = null;
  }

  List<Outcome.Tag> tags() {
    List<Outcome.Tag> tags = new ArrayList<>();
    if (grid != null) {
      for (int square = 1; square <= Grid.SQUARES; square++) {
        tags.add(new Outcome.Tag(Integer.toString(square), grid.square(square), null));
      }
    } else if (numbering != null) {
      numbering.things().forEach((number, thing) -> tags.add(tag(number.toString(), thing)));
    } else if (labels) {
      String numberWord = stage.language().grammar().numberWord();
      numbered()
          .forEach(
              (number, thing) ->
                  tags.add(
                      tag(
                          thing.title().isEmpty() ? numberWord + " " + number : thing.title(),
                          thing)));
    }
    return tags;
  }

  private Outcome.Tag tag(String text, UiElement thing) {
    return new Outcome.Tag(text, thing.area(), stage.element(thing));
  }

  /** Draws an open question's candidates if there are any, else what the user asked to see. */
  void draw(List<Outcome.Tag> question) {
    List<Outcome.Tag> tags = question.isEmpty() ? tags() : question;
    var overlay =
        new Overlay(
            question.isEmpty() && grid != null ? Overlay.Style.GRID : Overlay.Style.TAGS,
            tags.stream().map(tag -> new Overlay.Mark(tag.text(), tag.area())).collect(toList()));
    // Drawn again even when unchanged, since a page that reloads loses it.
    if (!overlay.equals(drawn) || !tags.isEmpty()) {
      stage.driver().show(overlay);
      drawn = overlay;
    }
  }
}
