package org.sayso.engine.session;

import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.secret.ContentPlaces;
import org.sayso.core.secret.Secrets;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.Source;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Keypads;

/** Keeps what was said, for "again" and for the assistant's history, unless it may be a secret. */
final class CommandHistory {
  private final Language language;
  private final Dialogue dialogue;
  private final Conversation conversation;

  /** The command behind the latest question, which "again" repeats once it is carried out. */
  private @Nullable Words askedAbout;

  CommandHistory(Language language, Dialogue dialogue, Conversation conversation) {
    this.language = language;
    this.dialogue = dialogue;
    this.conversation = conversation;
  }

  /** {@code source} is the one that was chosen, if any was. */
  void note(Words said, @Nullable Source source, Outcome outcome) {
    if (outcome.typedAPassword()
        || source == Source.ASSISTANT_ANSWER
        || source == Source.DICTATION) {
      askedAbout = null;
      dialogue.setLastCommand(null);
    } else if (source != Source.ANSWER) {
      noteCommand(said, outcome);
    } else if (outcome instanceof Outcome.Acted) {
      dialogue.setLastCommand(askedAbout);
    }
  }

  private void noteCommand(Words said, Outcome outcome) {
    Words repeatable =
        language.grammar().is(Command.AGAIN, said) ? dialogue.lastCommand().orElse(null) : said;
    if (outcome instanceof Outcome.Acted acted) {
      dialogue.setLastCommand(repeatable);
      if (acted.steps().stream().noneMatch(CommandHistory::mayEnterText)) {
        conversation.remember(said.source());
      }
    } else if (outcome instanceof Outcome.Assisted) {
      // "Again" after "louder" must not repeat the tap before it.
      dialogue.setLastCommand(outcome.isDone() ? repeatable : null);
    } else if (outcome.isQuestion()) {
      askedAbout = repeatable;
    }
  }

  /** It typed or named words in a field, or may be a value, a password or a key of one. */
  private static boolean mayEnterText(Outcome.Step step) {
    Node target = step.target();
    return step.action() instanceof Action.SetText
        || step.action() instanceof Action.Append
        || (target != null
            && (Keypads.isKey(target)
                || Secrets.isField(target)
                || Secrets.on(step.screen()).isIn(target.label())
                || new ContentPlaces(step.screen()).holds(target)))
        || step.screen().asksForPassword();
  }
}
