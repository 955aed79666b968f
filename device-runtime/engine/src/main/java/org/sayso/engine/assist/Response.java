package org.sayso.engine.assist;

import java.util.List;
import org.sayso.wiki.answer.Source;

/**
 * What the assistant says.
 *
 * @param sources the wiki's pages behind an answer, best first
 */
public record Response(String intent, Status status, String message, List<Source> sources) {
  Response(String intent, Status status, String message) {
    this(intent, status, message, List.of());
  }

  /** How far the request got. */
  public enum Status {
    DONE,
    /** The message is a question, and the next utterance may answer it. */
    ASKED,
    /** It isn't set up, can't be done here, or found nothing. */
    DECLINED,
    /** A service couldn't be reached. */
    FAILED,
    /** A setting or a file is at fault, and the message says which. */
    BROKEN,
    /** Unprompted: an alarm, timer or reminder has come due. */
    ANNOUNCED
  }
}
