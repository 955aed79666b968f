package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import org.sayso.core.io.Bytes;
import org.sayso.proto.wiki.PageManagementServiceGrpc;
import org.sayso.proto.wiki.ReadPageRequest;
import org.sayso.proto.wiki.ReadPageResponse;
import org.sayso.proto.wiki.RenderPageRequest;
import org.sayso.proto.wiki.RenderPageResponse;
import org.sayso.wiki.answer.page.Markdown;
import org.sayso.wiki.index.PageText;
import org.sayso.wiki.index.WikiSearcher;

/** simple_wiki's calls for reading a page. */
final class PageService extends PageManagementServiceGrpc.PageManagementServiceImplBase {

  private final WikiSearcher searcher;

  PageService(WikiSearcher searcher) {
    this.searcher = searcher;
  }

  @Override
  public void readPage(ReadPageRequest request, StreamObserver<ReadPageResponse> caller) {
    Calls.reply(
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
    Calls.reply(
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
}
