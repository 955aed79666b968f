package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import java.util.List;
import java.util.function.Supplier;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.proto.wiki.AskRequest;
import org.sayso.proto.wiki.AskResponse;
import org.sayso.proto.wiki.PageManagementServiceGrpc;
import org.sayso.proto.wiki.ReadPageRequest;
import org.sayso.proto.wiki.ReadPageResponse;
import org.sayso.proto.wiki.RenderPageRequest;
import org.sayso.proto.wiki.RenderPageResponse;
import org.sayso.proto.wiki.SearchContentRequest;
import org.sayso.proto.wiki.SearchContentResponse;
import org.sayso.proto.wiki.SearchServiceGrpc;
import org.sayso.proto.wiki.WikiGrpc;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.answer.question.Questions;
import org.sayso.wiki.client.WikiMessages;
import org.sayso.wiki.index.PageText;
import org.sayso.wiki.index.WikiSearcher;

/** The gRPC calls: Sayso's own {@code Ask}, and simple_wiki's for searching and reading. */
final class WikiServices
    implements WikiGrpc.AsyncService,
        SearchServiceGrpc.AsyncService,
        PageManagementServiceGrpc.AsyncService {
  private final WikiSearcher searcher;

  WikiServices(WikiSearcher searcher) {
    this.searcher = searcher;
  }

  List<ServerServiceDefinition> definitions() {
    return List.of(
        WikiGrpc.bindService(this),
        SearchServiceGrpc.bindService(this),
        PageManagementServiceGrpc.bindService(this));
  }

  @Override
  public void ask(AskRequest request, StreamObserver<AskResponse> caller) {
    Subject before = WikiMessages.read(request.getSubject());
    reply(caller, () -> WikiMessages.write(searcher.ask(question(request.getQuestion()), before)));
  }

  @Override
  public void searchContent(
      SearchContentRequest request, StreamObserver<SearchContentResponse> caller) {
    reply(caller, () -> ContentSearch.search(searcher, question(request.getQuery()), request));
  }

  @Override
  public void readPage(ReadPageRequest request, StreamObserver<ReadPageResponse> caller) {
    reply(
        caller,
        () -> {
          PageText.Found page =
              read(request.hasIdentifier() ? request.getIdentifier() : request.getPage());
          return ReadPageResponse.newBuilder()
              .setContentMarkdown(page.body())
              .setFrontMatterToml(page.frontMatter().toToml())
              .setRenderedContentMarkdown(page.expanded())
              .setVersionHash(Bytes.sha256(page.body().getBytes(UTF_8)))
              .build();
        });
  }

  @Override
  public void renderPage(RenderPageRequest request, StreamObserver<RenderPageResponse> caller) {
    reply(
        caller,
        () ->
            RenderPageResponse.newBuilder()
                .setRenderedContentHtml(Markdown.toHtml(read(request.getPage()).expanded()))
                .build());
  }

  private PageText.Found read(String name) {
    if (name.isBlank()) {
      throw Status.INVALID_ARGUMENT.withDescription("no page is named").asRuntimeException();
    }
    PageText text = searcher.read(name);
    if (text instanceof PageText.Found page) {
      return page;
    }
    Status refusal =
        text instanceof PageText.Restricted
            ? Status.PERMISSION_DENIED.withDescription("the page is restricted")
            : Status.NOT_FOUND.withDescription("there is no such page");
    throw refusal.asRuntimeException();
  }

  /** No exception gets as far as gRPC, which would log it, and with it perhaps a page's words. */
  private static <A> void reply(StreamObserver<A> caller, Supplier<A> response) {
    try {
      caller.onNext(response.get());
      caller.onCompleted();
    } catch (StatusRuntimeException e) {
      caller.onError(e);
    } catch (RuntimeException e) {
      caller.onError(
          Status.INTERNAL
              .withDescription("the index could not be read: " + e.getClass().getSimpleName())
              .asException());
    }
  }

  private static String question(String text) {
    try {
      return Questions.check(text);
    } catch (BadInputException e) {
      throw Status.INVALID_ARGUMENT.withDescription(e.getMessage()).asRuntimeException();
    }
  }
}
