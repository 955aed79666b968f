package org.sayso.benchmarks.speech;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sayso.core.io.Json;
import org.sayso.core.read.ScreenFiles;
import org.sayso.desktop.audio.Audio;
import org.sayso.desktop.audio.Utterance;
import org.sayso.desktop.audio.WavFiles;
import org.sayso.desktop.replay.SavedScreenDriver;
import org.sayso.desktop.speech.VoskSpeech;
import org.sayso.desktop.sqlite.JdbcOpener;
import org.sayso.engine.Device;
import org.sayso.engine.ScreenObserver;
import org.sayso.engine.session.Outcome;
import org.sayso.engine.session.Session;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Listener;

/**
 * Speaks commands and unrelated sentences with flite, and scores what Sayso does on saved screens.
 * Each goes through what {@code listen --wav} runs, in a session of its own. See docs/listening.md.
 */
final class Measure {
  private static final List<String> VOICES = List.of("rms", "slt", "awb", "kal16");

  /** {@code right} holds the nodes that may be acted on. If it is empty, nothing should happen. */
  private record Case(String group, String say, Path screen, List<Long> right) {}

  /** Lets one loaded model hear one file after another. */
  private static final class Player implements Audio {
    private Audio playing = new WavFiles(List.of(), Audio.DEFAULT_PAUSE);

    @Override
    public Optional<Utterance> next(Duration wait) {
      return playing.next(wait);
    }

    @Override
    public boolean hasEnded() {
      return playing.hasEnded();
    }

    @Override
    public void close() {
      playing.close();
    }
  }

  public static void main(String[] args) throws Exception {
    if (args.length < 3) {
      System.err.println(
          "usage: Measure CASES.jsonl UNRELATED.txt SCRATCH_FOLDER [FIRST_VOICE 0-3]");
      System.exit(2);
    }
    Path home = Files.createDirectories(Path.of(args[2]));
    int turn = args.length > 3 ? Integer.parseInt(args[3]) : 0;
    Map<String, Map<String, Integer>> tally = new TreeMap<>();
    var player = new Player();
    try (var speech = new VoskSpeech(player, home);
        var device =
            new Device(
                home,
                new JdbcOpener(),
                Clock.systemUTC(),
                System.err::println,
                ScreenObserver.NONE)) {
      for (Case test : cases(Path.of(args[0]), Path.of(args[1]))) {
        String voice = VOICES.get(turn++ % VOICES.size());
        player.playing = new WavFiles(List.of(speak(test.say(), voice, home)), Audio.DEFAULT_PAUSE);
        List<Heard> heard = new ArrayList<>();
        List<Outcome> outcomes = new ArrayList<>();
        try (Session session =
            device.session(new SavedScreenDriver(ScreenFiles.read(test.screen(), 0)))) {
          session.isolateCommands();
          speech.alsoHear(session::isRequest);
          new Listener(session, speech, Listener.DEFAULT_MIN_CONFIDENCE, "", Clock.systemUTC())
              .run(
                  (words, outcome) -> {
                    heard.add(words);
                    outcomes.add(outcome);
                  });
        }
        String mark =
            outcomes.stream()
                .map(outcome -> mark(test, outcome))
                .max(Comparator.naturalOrder())
                .orElse("nothing");
        tally.computeIfAbsent(test.group(), group -> new TreeMap<>()).merge(mark, 1, Integer::sum);
        if (!mark.equals(test.right().isEmpty() ? "nothing" : "right")) {
          System.out.printf(
              "%s %s %s \"%s\" %s %s %s%n",
              test.group(),
              mark,
              voice,
              test.say(),
              heard,
              outcomes.stream().map(Outcome::message).toList(),
              test.screen());
        }
      }
    }
    System.out.println(tally);
  }

  /** The unrelated sentences are said on the commands' screens, in turn. */
  private static List<Case> cases(Path commands, Path unrelated) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String line : Files.readAllLines(commands)) {
      Json json = Json.parse(line);
      cases.add(
          new Case(
              json.string("group"),
              json.string("say"),
              commands.resolveSibling(json.string("screen")),
              json.numbers("right")));
    }
    List<Path> screens = cases.stream().map(Case::screen).distinct().toList();
    List<String> sentences = Files.readAllLines(unrelated);
    for (int i = 0; i < sentences.size(); i++) {
      cases.add(
          new Case("unrelated", sentences.get(i), screens.get(i % screens.size()), List.of()));
    }
    return cases;
  }

  private static Path speak(String words, String voice, Path folder) throws Exception {
    Path file = folder.resolve("spoken.wav");
    var flite = new ProcessBuilder("flite", "-voice", voice, "-t", words, "-o", file.toString());
    if (flite.inheritIO().start().waitFor() != 0) {
      throw new IOException("flite failed on: " + words);
    }
    return file;
  }

  /** In alphabetical order, a mark outranks those before it. */
  private static String mark(Case test, Outcome outcome) {
    if (outcome instanceof Outcome.NoMatch) {
      return "nothing";
    }
    if (outcome instanceof Outcome.Assisted) {
      return "request";
    }
    if (outcome instanceof Outcome.Ambiguous || outcome instanceof Outcome.Confirm) {
      return "question";
    }
    boolean right =
        outcome instanceof Outcome.Acted acted
            && acted.steps().stream()
                .map(Outcome.Step::target)
                .allMatch(node -> node != null && test.right().contains((long) node.position()));
    return right ? "right" : "wrong";
  }
}
