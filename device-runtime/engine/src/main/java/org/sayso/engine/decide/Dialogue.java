package org.sayso.engine.decide;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** What a session keeps from one utterance to the next. Sources only read it. */
public final class Dialogue {
  /** A proposal that waits for a yes or for a number, on the screen that it was made for. */
  public record Question(Scene scene, Proposal proposal, boolean wantsYes) {
    /** What a number picks from, or the one element that a yes is about. */
    public List<UiElement> candidates() {
      return proposal.plan() instanceof Plan.OnElement on
          ? on.targets().candidates().subList(0, wantsYes ? 1 : on.targets().candidates().size())
          : List.of();
    }

    /** The marks on the candidates, for as long as the screen is the one that it is about. */
    public List<Outcome.Tag> tags(Scene now) {
      List<Outcome.Tag> tags = new ArrayList<>();
      for (UiElement candidate : now.looksLike(scene) ? candidates() : List.<UiElement>of()) {
        String mark = wantsYes ? "?" : Integer.toString(tags.size() + 1);
        tags.add(new Outcome.Tag(mark, candidate.area(), null));
      }
      return tags;
    }
  }

  /** Time enough for slow speech. A later "yes" is more likely talk in the room. */
  private static final Duration QUESTION_LASTS = Duration.ofMinutes(2);

  private final Clock clock;
  private @Nullable Question question;
  private Instant askedAt = Instant.EPOCH;
  private boolean asleep;
  private boolean dictating;
  private @Nullable Words lastCommand;

  public Dialogue(Clock clock) {
    this.clock = clock;
  }

  public Optional<Question> question() {
    return Optional.ofNullable(question)
        .filter(
            open -> Duration.between(askedAt, clock.instant()).abs().compareTo(QUESTION_LASTS) < 0);
  }

  public void setQuestion(@Nullable Question question) {
    this.question = question;
    askedAt = clock.instant();
  }

  public boolean isAsleep() {
    return asleep;
  }

  public void setAsleep(boolean asleep) {
    this.asleep = asleep;
  }

  public boolean isDictating() {
    return dictating;
  }

  public void setDictating(boolean dictating) {
    this.dictating = dictating;
  }

  /** What "again" repeats. */
  public Optional<Words> lastCommand() {
    return Optional.ofNullable(lastCommand);
  }

  public void setLastCommand(@Nullable Words lastCommand) {
    this.lastCommand = lastCommand;
  }
}
