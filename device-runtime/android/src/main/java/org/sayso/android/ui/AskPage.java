package org.sayso.android.ui;

import android.app.KeyguardManager;
import android.net.Uri;
import android.os.Bundle;
import android.widget.EditText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.service.ListeningLoop;
import org.sayso.android.service.SaysoService;
import org.sayso.android.speech.Speaker;
import org.sayso.android.store.WikiLink;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.LocaleCodes;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/**
 * Answers {@code wiki://search?query=…}. The words go to the wiki alone, and never to the engine.
 */
public final class AskPage extends Page {
  private final Speaker speaker = new Speaker(this, () -> {});
  private String question = "";
  private String answer = "";
  private List<Source> sources = List.of();

  @Override
  protected void onCreate(@Nullable Bundle saved) {
    super.onCreate(saved);
    Uri link = getIntent().getData();
    question =
        link == null || link.isOpaque()
            ? ""
            : Objects.requireNonNullElse(link.getQueryParameter("query"), "").trim();
  }

  /** Only now, since a link that is opened behind the lock screen must not be read out. */
  @Override
  protected void onResume() {
    super.onResume();
    if (!question.isEmpty() && answer.isEmpty()) {
      ask();
    }
  }

  @Override
  void draw() {
    EditText field = field(R.string.ask_question, question);
    button(
        R.string.ask_go,
        () -> {
          question = field.getText().toString().trim();
          ask();
        });
    if (question.isEmpty()) {
      field.requestFocus();
    }
    if (!answer.isEmpty()) {
      heading(R.string.ask_answer);
      text(answer);
      sources.forEach(source -> text(getString(R.string.ask_source, source.title())));
    }
  }

  private void ask() {
    String asked = question;
    showStatus(getString(R.string.working));
    inBackground(
        () -> {
          try (Wiki wiki =
              WikiLink.read(home())
                  .orElseThrow(() -> new BadInputException(getString(R.string.ask_no_wiki)))
                  .open()) {
            return wiki.ask(asked, Subject.NONE);
          }
        },
        this::show);
  }

  private void show(Fetched<Answer> fetched) {
    answer = fetched.spoken(Answer::text);
    sources = fetched.value().filter(Answer::found).map(Answer::sources).orElse(List.of());
    showStatus("");
    redraw();
    Optional<ListeningLoop> service = SaysoService.running();
    if (getSystemService(KeyguardManager.class).isKeyguardLocked()) {
      return;
    }
    if (service.isPresent()) {
      service.get().say(answer);
    } else {
      speaker.say(answer, LocaleCodes.BUILT_IN);
    }
  }

  @Override
  protected void onDestroy() {
    speaker.close();
    super.onDestroy();
  }
}
