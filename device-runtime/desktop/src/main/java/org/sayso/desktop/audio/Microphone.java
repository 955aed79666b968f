package org.sayso.desktop.audio;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;
import org.sayso.core.error.ServiceException;

/** The system's default microphone. It goes on recording while a command is carried out. */
public final class Microphone implements Audio {
  /** Beyond this, speech is dropped: it would be acted on long after it was meant. */
  private static final int MAX_WAITING = 4;

  private final BlockingQueue<Utterance> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  private final Runnable release;
  private volatile boolean lost;

  Microphone(InputStream sound, Duration pause, Runnable release) {
    this.release = release;
    var recorder =
        new Thread(
            () -> record(new UtteranceSegmenter(sound, UtteranceSegmenter.MIN_RATE, pause)),
            "microphone");
    recorder.setDaemon(true);
    recorder.start();
  }

  /** Asks the system, without opening anything. */
  public static boolean isPresent() {
    try {
      return AudioSystem.isLineSupported(
          new DataLine.Info(
              TargetDataLine.class, UtteranceSegmenter.format(UtteranceSegmenter.MIN_RATE)));
    } catch (LinkageError noSoundLibrary) {
      return false;
    }
  }

  public static Microphone open(Duration pause) {
    AudioFormat format = UtteranceSegmenter.format(UtteranceSegmenter.MIN_RATE);
    try {
      TargetDataLine line = AudioSystem.getTargetDataLine(format);
      line.open(format);
      line.start();
      return new Microphone(new AudioInputStream(line), pause, line::close);
    } catch (LineUnavailableException e) {
      throw new ServiceException("the microphone can't be opened; another program may have it", e);
    } catch (IllegalArgumentException | LinkageError e) {
      throw new ServiceException("no microphone was found; connect one, or use --wav or --text", e);
    }
  }

  private void record(UtteranceSegmenter segmenter) {
    try {
      for (var next = segmenter.next(); next.isPresent(); next = segmenter.next()) {
        waiting.offer(next.get());
      }
    } catch (IOException e) {
      // Reported by next(), like a stream that ends.
    } finally {
      lost = true;
    }
  }

  @Override
  public Optional<Utterance> next(Duration wait) {
    if (lost && waiting.isEmpty()) {
      throw new ServiceException("the microphone has stopped; was it unplugged?");
    }
    try {
      return Optional.ofNullable(waiting.poll(wait.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean hasEnded() {
    return false;
  }

  @Override
  public void close() {
    release.run();
  }
}
