package org.sayso.cli.device;

import java.io.InputStream;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.InputLines;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;

/** Lines of text in the place of speech. A thread reads them, so that polling never blocks. */
final class TypedSpeech implements Speech {
  private static final int READ_AHEAD = 16;

  /** An empty entry marks the end. */
  private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>(READ_AHEAD);

  private volatile @Nullable BadInputException failure;
  private boolean ended;

  TypedSpeech(InputStream in) {
    var reader = new Thread(() -> read(new InputLines(in)), "typed speech");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(InputLines input) {
    try {
      Optional<String> line;
      do {
        line = next(input);
        lines.put(line);
      } while (line.isPresent());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Optional<String> next(InputLines input) {
    try {
      return input.next().map(InputLines::check);
    } catch (BadInputException e) {
      failure = e;
      return Optional.empty();
    }
  }

  @Override
  public Optional<Heard> poll(Duration wait) {
    Optional<String> line;
    try {
      line = lines.poll(wait.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      line = Optional.empty();
    }
    ended = Optional.empty().equals(line);
    if (ended && failure != null) {
      throw failure;
    }
    return Objects.requireNonNullElse(line, Optional.<String>empty())
        .map(words -> new Heard(words.strip(), 1));
  }

  @Override
  public boolean hasEnded() {
    return ended;
  }
}
