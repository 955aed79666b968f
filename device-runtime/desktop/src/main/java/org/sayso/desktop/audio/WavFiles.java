package org.sayso.desktop.audio;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;

/** Recordings, one after another. No more is read than the next utterance takes. */
public final class WavFiles implements Audio {
  private static final int MIN_RATE = 8_000;
  private static final int MAX_RATE = 192_000;
  private static final int MAX_CHANNELS = 8;

  /** A program that writes to a pipe can't know the length, and claims about 2 GB or more. */
  private static final long UNKNOWN_LENGTH = 0x7f00_0000L;

  private record Open(Path file, AudioInputStream sound, UtteranceSegmenter segmenter) {}

  private final Deque<Path> rest;
  private final Duration pause;
  private @Nullable Open current;

  /** Checks every file first, so that a bad one doesn't stop a run of commands halfway. */
  public WavFiles(List<Path> files, Duration pause) {
    this.rest = new ArrayDeque<>(files);
    this.pause = pause;
    files.forEach(file -> close(open(file)));
  }

  private Open open(Path file) {
    try {
      if (Files.size(file) == 0 || !Files.isRegularFile(file)) {
        throw new BadInputException(Files.isRegularFile(file) ? "the file is empty" : "not a file");
      }
      InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
      try {
        AudioInputStream sound = mono(AudioSystem.getAudioInputStream(bytes), Files.size(file));
        return new Open(
            file,
            sound,
            new UtteranceSegmenter(sound, (int) sound.getFormat().getSampleRate(), pause));
      } catch (UnsupportedAudioFileException
          | IllegalArgumentException
          | ArithmeticException
          | EOFException e) {
        bytes.close();
        throw new BadInputException("not a WAV file of PCM or floating-point samples", e);
      } catch (BadInputException e) {
        bytes.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    } catch (BadInputException e) {
      throw e.in(file);
    }
  }

  /** A high rate is left for the recogniser to lower, which filters as Java's converter doesn't. */
  private static AudioInputStream mono(AudioInputStream sound, long fileSize) {
    AudioFormat format = sound.getFormat();
    int rate = (int) format.getSampleRate();
    if (rate < MIN_RATE || rate > MAX_RATE || format.getChannels() > MAX_CHANNELS) {
      throw new BadInputException(
          "the sound must have %d to %d samples a second, and at most %d channels"
              .formatted(MIN_RATE, MAX_RATE, MAX_CHANNELS));
    }
    long claimed = sound.getFrameLength() * format.getFrameSize();
    if (claimed > fileSize && claimed < UNKNOWN_LENGTH) {
      throw new BadInputException("the recording is cut off");
    }
    boolean companded =
        List.of(AudioFormat.Encoding.ULAW, AudioFormat.Encoding.ALAW)
            .contains(format.getEncoding());
    return AudioSystem.getAudioInputStream(
        UtteranceSegmenter.format(Math.max(rate, UtteranceSegmenter.MIN_RATE)),
        companded
            ? AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, sound)
            : sound);
  }

  @Override
  public Optional<Utterance> next(Duration wait) {
    while (!hasEnded()) {
      Open open = current == null ? open(rest.remove()) : current;
      current = open;
      try {
        Optional<Utterance> utterance = open.segmenter().next();
        if (utterance.isPresent()) {
          return utterance;
        }
      } catch (IOException e) {
        throw BadInputException.of(open.file(), e);
      }
      close();
    }
    return Optional.empty();
  }

  @Override
  public boolean hasEnded() {
    return current == null && rest.isEmpty();
  }

  @Override
  public void close() {
    if (current != null) {
      close(current);
      current = null;
    }
  }

  private static void close(Open open) {
    try {
      open.sound().close();
    } catch (IOException e) {
      throw BadInputException.of(open.file(), e);
    }
  }
}
