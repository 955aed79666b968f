package org.sayso.engine.assist;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.engine.home.Entity;
import org.sayso.engine.intent.IntentReader;
import org.sayso.engine.intent.Slot;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;

/** Decides which of the home's devices a request is for. It never falls back on all of them. */
final class RoomResolver {
  private final PendingRequest request;
  private final List<Entity> devices;
  private final Function<List<Entity>, Turn> act;
  private final Function<List<Entity>, String> wording;
  private final IntentReader readerWithRooms;

  /** {@code wording} names what {@code act} would do to some devices. */
  RoomResolver(
      PendingRequest request,
      List<Entity> devices,
      Function<List<Entity>, String> wording,
      Function<List<Entity>, Turn> act) {
    this.wording = wording;
    this.request = request;
    this.devices = devices;
    this.act = act;
    Set<String> rooms = devices.stream().map(Entity::room).collect(toCollection(HashSet::new));
    rooms.removeIf(room -> Folding.fold(room).isEmpty());
    readerWithRooms = request.reader().withRooms(rooms);
  }

  Turn resolve() {
    Language language = request.language();
    Optional<String> room = roomIn(request.parsed().said(), readerWithRooms);
    if (room.isPresent() || request.get(Slot.ROOM).isPresent()) {
      return actIn(room.orElseGet(() -> request.get(Slot.ROOM).get()));
    }
    if (devices.isEmpty()) {
      return request.decline(Reply.NO_DEVICE);
    }
    // Both ask first, since the words may name an unknown room.
    if (devices.size() == 1 || request.get(Slot.ALL).isPresent()) {
      return request.confirm(language.askWhether(wording.apply(devices)), () -> act.apply(devices));
    }
    return request.ask(
        language.say(Reply.ASK_ROOM), answer -> roomIn(answer, readerWithRooms).map(this::actIn));
  }

  private Turn actIn(String room) {
    List<Entity> there =
        Stream.<Predicate<Entity>>of(
                device -> Folding.fold(device.room()).equals(Folding.fold(room)),
                device -> isAWordFor(room, device.room()),
                device -> device.room().isEmpty() && startsWith(device.name(), room))
            .map(test -> devices.stream().filter(test).collect(toList()))
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
    return there.isEmpty()
        ? request.decline(Reply.NO_DEVICE)
        : request.change(wording.apply(there), () -> act.apply(there));
  }

  /**
   * "Lounge" is a word for the living room, but "Kids' bedroom" only has one for the bedroom in it.
   */
  private boolean isAWordFor(String room, String name) {
    Words words = Words.of(name);
    return means(room, words)
        && (words.size() == 1
            || !(means(room, words.slice(1, words.size()))
                || means(room, words.slice(0, words.size() - 1))));
  }

  private boolean means(String room, Words words) {
    return !words.isEmpty() && roomIn(words.source(), request.reader()).equals(Optional.of(room));
  }

  /** "Bedroom 2 lamp" is in another room than "Bedroom lamp". */
  private static boolean startsWith(String name, String room) {
    List<String> words = Folding.words(name);
    List<String> start = Folding.words(room);
    return Collections.indexOfSubList(words, start) == 0
        && (words.size() == start.size() || !Character.isDigit(words.get(start.size()).charAt(0)));
  }

  private Optional<String> roomIn(String words, IntentReader reader) {
    var blank = new Understanding("", request.parsed().guess(), Map.of());
    return reader.answer(blank, words, request.now()).get(Slot.ROOM);
  }
}
