package org.sayso.wiki.client;

import static java.util.stream.Collectors.toList;

import org.sayso.proto.wiki.AskResponse;
import org.sayso.proto.wiki.AskSource;
import org.sayso.proto.wiki.AskSubject;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.Subject;

/** A wiki's answers as they travel. */
public final class WikiMessages {
  private WikiMessages() {}

  public static AskResponse write(Answer answer) {
    AskResponse.Builder response =
        AskResponse.newBuilder()
            .setFound(answer.found())
            .setAnswer(answer.text())
            .setSubject(write(answer.subject()));
    for (Source source : answer.sources()) {
      response.addSources(AskSource.newBuilder().setPage(source.page()).setTitle(source.title()));
    }
    return response.build();
  }

  public static AskSubject write(Subject subject) {
    return AskSubject.newBuilder()
        .setThing(subject.thing())
        .setPlace(subject.place())
        .setFrame(subject.frame())
        .addAllPages(subject.pages())
        .build();
  }

  public static Answer read(AskResponse response) {
    return new Answer(
        response.getFound(),
        response.getAnswer(),
        response.getSourcesList().stream()
            .map(source -> new Source(source.getPage(), source.getTitle()))
            .collect(toList()),
        read(response.getSubject()));
  }

  public static Subject read(AskSubject subject) {
    return new Subject(
        subject.getThing(), subject.getPlace(), subject.getFrame(), subject.getPagesList());
  }
}
