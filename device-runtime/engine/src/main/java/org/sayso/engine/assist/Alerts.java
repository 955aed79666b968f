package org.sayso.engine.assist;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;

/** Sets, lists and cancels alarms, timers and reminders. */
final class Alerts {
  /** More than anyone sets on purpose, and than could be read out. */
  private static final int MAX_PENDING = 50;

  /** The most that Android's clock takes. */
  private static final Duration MAX_TIMER = Duration.ofDays(1);

  private static final int HALF_DAY = 12;

  private final Schedule schedule;
  private final Platform platform;

  Alerts(Schedule schedule, Platform platform) {
    this.schedule = schedule;
    this.platform = platform;
  }

  Turn setTimer(PendingRequest request) {
    Duration length = Duration.ofSeconds(request.get(Slot.SECONDS).get());
    return length.compareTo(MAX_TIMER) > 0
        ? request.decline(Reply.OUT_OF_RANGE)
        : set(request, timer(request, length));
  }

  /** An alarm or a reminder. */
  Turn setForATime(PendingRequest request, Alert.Kind kind) {
    Instant due = request.get(Slot.TIME).get().atZone(request.clock().getZone()).toInstant();
    return set(request, new Alert(kind, due, Duration.ZERO, request.get(Slot.TEXT).orElse("")));
  }

  private Turn set(PendingRequest request, Alert alert) {
    Instant now = request.clock().instant();
    if (!alert.due().isAfter(now) || schedule.after(now).size() >= MAX_PENDING) {
      return request.decline(Reply.OUT_OF_RANGE);
    }
    return request.change(
        request.format().alert(alert),
        () -> {
          // A timer runs from the yes.
          Alert agreed = alert.kind() == Alert.Kind.TIMER ? timer(request, alert.length()) : alert;
          if (!platform.set(agreed)) {
            schedule.add(agreed);
          }
          return request.done(Reply.ALERT_SET, request.format().alert(agreed));
        });
  }

  private static Alert timer(PendingRequest request, Duration length) {
    return new Alert(Alert.Kind.TIMER, request.clock().instant().plus(length), length, "");
  }

  /** Lists every kind, as a timer is as much worth knowing of as an alarm. */
  Turn show(PendingRequest request) {
    List<Alert> pending = schedule.after(request.clock().instant());
    boolean opened = platform.show(kindNamed(request));
    if (pending.isEmpty()) {
      return request.done(opened ? Reply.DONE : Reply.NO_ALERTS);
    }
    return request.done(
        Reply.ALERTS, pending.stream().map(request.format()::pending).collect(joining("; ")));
  }

  Turn cancel(PendingRequest request) {
    Alert.Kind kind = kindNamed(request);
    List<Alert> ofKind =
        filter(schedule.after(request.clock().instant()), alert -> alert.kind() == kind);
    Optional<LocalDateTime> time = request.get(Slot.TIME);
    List<Alert> meant = filter(ofKind, alert -> isAtTheNamedTime(request, alert));
    boolean all = request.get(Slot.ALL).isPresent();
    if (!meant.isEmpty() && (all || (meant.size() == 1 && isUnambiguous(request, meant.get(0))))) {
      String named = meant.stream().map(request.format()::pending).collect(joining("; "));
      return request.change(
          request.language().say(Reply.CANCEL_ALERT, named), () -> remove(request, meant));
    }
    // "The seven o'clock alarm" may be in the evening, or on another day.
    List<Alert> near =
        meant.isEmpty() && time.isPresent()
            ? filter(
                ofKind,
                alert ->
                    kind == Alert.Kind.TIMER
                        || twelveHourTime(local(request, alert)).equals(twelveHourTime(time.get())))
            : meant;
    if (!near.isEmpty()) {
      return askWhich(request, near);
    }
    // The system's list is open, and what is on it is for the user to cancel.
    return request.decline(platform.show(kind) ? Reply.NOT_HERE : Reply.NO_ALERTS);
  }

  private static boolean isAtTheNamedTime(PendingRequest request, Alert alert) {
    LocalDateTime due = local(request, alert);
    return request.get(Slot.TIME).map(due::equals).orElse(true)
        && request.get(Slot.DAY).map(due.toLocalDate()::equals).orElse(true);
  }

  /** "Cancel the dentist reminder" must not cancel another one just because it is the only one. */
  private static boolean isUnambiguous(PendingRequest request, Alert alert) {
    return alert.text().isEmpty() || request.get(Slot.TIME).isPresent();
  }

  private Turn askWhich(PendingRequest request, List<Alert> choices) {
    String list =
        IntStream.range(0, choices.size())
            .mapToObj(at -> (at + 1) + ": " + request.format().pending(choices.get(at)))
            .collect(joining("; "));
    return request.ask(
        request.language().say(Reply.WHICH) + " " + list,
        answer ->
            pickIn(Words.of(answer), request.language().grammar(), choices.size())
                .map(
                    pick ->
                        pick >= 1 && pick <= choices.size()
                            ? remove(request, List.of(choices.get(pick - 1)))
                            : askWhich(request, choices)));
  }

  /** The number that was said; "yes" picks the only choice. */
  private static Optional<Integer> pickIn(Words answer, Grammar grammar, int choices) {
    OptionalInt number =
        choices == 1 && grammar.is(Command.YES, answer)
            ? OptionalInt.of(1)
            : grammar.choiceIn(answer);
    return number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty();
  }

  private Turn remove(PendingRequest request, List<Alert> alerts) {
    String removed =
        filter(alerts, schedule::remove).stream()
            .map(request.format()::alert)
            .collect(joining("; "));
    return removed.isEmpty()
        ? request.decline(Reply.NO_ALERTS)
        : request.done(Reply.ALERT_CANCELLED, removed);
  }

  /** An alarm, unless the request has the noun of another kind. */
  private static Alert.Kind kindNamed(PendingRequest request) {
    return Stream.of(Alert.Kind.REMINDER, Alert.Kind.TIMER)
        .filter(kind -> request.format().names(kind, request.parsed().said()))
        .findFirst()
        .orElse(Alert.Kind.ALARM);
  }

  private static LocalDateTime local(PendingRequest request, Alert alert) {
    return LocalDateTime.ofInstant(alert.due(), request.clock().getZone());
  }

  private static LocalTime twelveHourTime(LocalDateTime time) {
    return LocalTime.of(time.getHour() % HALF_DAY, time.getMinute());
  }

  private static List<Alert> filter(List<Alert> alerts, Predicate<Alert> test) {
    return alerts.stream().filter(test).collect(toList());
  }
}
