package org.sayso.engine.assist;

import org.sayso.engine.intent.Slot;
import org.sayso.engine.language.Reply;

/** Controls the volume and the media player. */
final class MediaControl {
  private static final int FULL_VOLUME = 100;

  private MediaControl() {}

  static Turn volume(PendingRequest request, Platform platform) {
    Double level = request.get(Slot.VOLUME).orElse(null);
    if (level == null) {
      return request.doneIf(platform.press(key(request)));
    }
    return level < 0 || level > FULL_VOLUME
        ? request.decline(Reply.OUT_OF_RANGE)
        : request.doneIf(platform.setVolume((int) Math.round(level)));
  }

  static Turn media(PendingRequest request, Platform platform) {
    return request.doneIf(
        request.get(Slot.TEXT).map(platform::play).orElseGet(() -> platform.press(key(request))));
  }

  private static Platform.Key key(PendingRequest request) {
    return switch (request.get(Slot.ACTION).orElseGet(() -> request.get(Slot.CHANGE).orElse(""))) {
      case "up" -> Platform.Key.LOUDER;
      case "down" -> Platform.Key.QUIETER;
      case "mute" -> Platform.Key.MUTE;
      case "unmute" -> Platform.Key.UNMUTE;
      case "pause" -> Platform.Key.PAUSE;
      case "next" -> Platform.Key.NEXT;
      case "previous" -> Platform.Key.PREVIOUS;
      default -> Platform.Key.PLAY;
    };
  }
}
