package org.sayso.cli.learn;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.engine.learn.Lesson;
import org.sayso.engine.learn.Progress;

/** What {@code learn} prints. */
final class Lessons {
  /** {@code --json} lists them all. */
  private static final int LABELS_SHOWN = 6;

  private Lessons() {}

  static String line(Progress progress) {
    return "%s, %d pressed, %d left, %d skipped"
        .formatted(
            Counts.of(progress.screens(), "screen"),
            progress.pressed(),
            progress.left(),
            progress.skipped());
  }

  static Result result(Lesson lesson) {
    boolean finished = lesson.ending() == Lesson.Ending.FINISHED;
    return Result.of(Exit.doneIf(finished), text(lesson))
        .with("package", lesson.packageName())
        .with("app_version", lesson.versionCode())
        .with("outcome", lesson.ending())
        .with("fully_learned", finished)
        .with("resumed", lesson.resumed())
        .with("screens", lesson.progress().screens())
        .with("pressed", lesson.progress().pressed())
        .with("left", lesson.progress().left())
        .with("steps", lesson.steps())
        .with("skipped", lesson.skipped());
  }

  private static String text(Lesson lesson) {
    String headline =
        switch (lesson.ending()) {
          case FINISHED -> "Learned %s: %s.";
          case INCOMPLETE -> "Learned %s in part: %s. Run it again to look for what was not found.";
          case STOPPED -> "Stopped in %s: %s. Run it again to go on.";
          case OUT_OF_STEPS -> "Reached --max-steps in %s: %s. Run it again to go on.";
          case LOST -> "%s didn't come back: %s. Open it, and run this again to go on.";
        };
    var text = new StringBuilder(headline.formatted(lesson.packageName(), line(lesson.progress())));
    lesson.skipped().stream()
        .collect(Collectors.groupingBy(Lesson.Skipped::reason, TreeMap::new, toList()))
        .forEach(
            (reason, controls) ->
                text.append(
                    "\n  Skipped %d, %s%s"
                        .formatted(controls.size(), reason.explanation(), examples(controls))));
    return text.toString();
  }

  private static String examples(List<Lesson.Skipped> controls) {
    List<String> labels =
        controls.stream()
            .map(Lesson.Skipped::label)
            .filter(label -> !label.isEmpty())
            .distinct()
            .toList();
    return labels.isEmpty()
        ? ""
        : labels.stream()
            .limit(LABELS_SHOWN)
            .collect(joining(", ", ": ", labels.size() > LABELS_SHOWN ? ", …" : ""));
  }
}
