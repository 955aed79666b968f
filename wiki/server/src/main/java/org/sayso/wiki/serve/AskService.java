package org.sayso.wiki.serve;

import io.grpc.stub.StreamObserver;
import org.sayso.proto.wiki.AskRequest;
import org.sayso.proto.wiki.AskResponse;
import org.sayso.proto.wiki.WikiGrpc;
import org.sayso.wiki.client.WikiMessages;
import org.sayso.wiki.index.WikiSearcher;

/** Sayso's own call. */
final class AskService extends WikiGrpc.WikiImplBase {
  private final WikiSearcher searcher;

  AskService(WikiSearcher searcher) {
    this.searcher = searcher;
  }

  @Override
  public void ask(AskRequest request, StreamObserver<AskResponse> caller) {
    Calls.reply(
        caller,
        () ->
            WikiMessages.write(
                searcher.ask(
                    Calls.question(request.getQuestion()),
                    WikiMessages.read(request.getSubject()))));
  }
}
