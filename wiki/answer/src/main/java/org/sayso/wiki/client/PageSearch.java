package org.sayso.wiki.client;

import static java.util.stream.Collectors.toList;

import io.grpc.Channel;
import io.grpc.Deadline;
import io.grpc.StatusRuntimeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.proto.wiki.ContainerPathElement;
import org.sayso.proto.wiki.PageManagementServiceGrpc;
import org.sayso.proto.wiki.ReadPageRequest;
import org.sayso.proto.wiki.ReadPageResponse;
import org.sayso.proto.wiki.RenderPageRequest;
import org.sayso.proto.wiki.SearchContentRequest;
import org.sayso.proto.wiki.SearchResult;
import org.sayso.proto.wiki.SearchServiceGrpc;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.FrontMatter;
import org.sayso.wiki.briefing.FoundPage;

/** One search over simple_wiki's protocol, and the reading of its best hits. */
final class PageSearch {
  private static final int PAGES = 3;
  private static final Pattern TEMPLATE = Pattern.compile("\\{\\{[^{}]*+\\}\\}");

  private final Channel channel;
  private final Deadline deadline;

  PageSearch(Channel channel, Deadline deadline) {
    this.channel = channel;
    this.deadline = deadline;
  }

  /** Throws if the search fails. A page that fails is left out, unless all do. */
  Fetched<List<FoundPage>> bestPages(String words, Executor readers) {
    List<CompletableFuture<Fetched<FoundPage>>> reads =
        SearchServiceGrpc.newBlockingStub(channel)
            .withDeadline(deadline)
            .searchContent(SearchContentRequest.newBuilder().setQuery(words).build())
            .getResultsList()
            .stream()
            .limit(PAGES)
            .map(hit -> CompletableFuture.supplyAsync(() -> read(hit), readers))
            .collect(toList());
    List<FoundPage> pages = new ArrayList<>();
    List<WikiError> errors = new ArrayList<>();
    for (CompletableFuture<Fetched<FoundPage>> read : reads) {
      read.join().value().ifPresent(pages::add);
      read.join().error().ifPresent(errors::add);
    }
    if (errors.isEmpty()) {
      return Fetched.whole(pages);
    }
    return pages.isEmpty()
        ? Fetched.failed(errors.get(0))
        : new Fetched<>(Optional.of(pages), Optional.of(WikiError.PARTIAL));
  }

  private Fetched<FoundPage> read(SearchResult hit) {
    var pages = PageManagementServiceGrpc.newBlockingStub(channel).withDeadline(deadline);
    ReadPageResponse page;
    try {
      page = pages.readPage(ReadPageRequest.newBuilder().setPage(hit.getIdentifier()).build());
    } catch (StatusRuntimeException e) {
      return Fetched.failed(WikiError.of(e.getStatus()));
    }
    Optional<FrontMatter> frontMatter = FrontMatter.fromToml(page.getFrontMatterToml());
    boolean whole = frontMatter.isPresent();
    String markdown = page.getRenderedContentMarkdown();
    String written = page.getContentMarkdown();
    if (markdown.isEmpty() && !written.isEmpty() && !written.contains("{{")) {
      markdown = written;
    } else if (markdown.isEmpty()) {
      try {
        markdown =
            RenderedHtml.toMarkdown(
                pages
                    .renderPage(RenderPageRequest.newBuilder().setPage(hit.getIdentifier()).build())
                    .getRenderedContentHtml());
      } catch (StatusRuntimeException e) {
        // Lines that need their templates could mislead without them.
        markdown =
            Stream.of(written.split("\n", -1))
                .filter(line -> !TEMPLATE.matcher(line).find())
                .collect(Collectors.joining("\n"));
        whole = false;
      }
    }
    var found =
        new FoundPage(
            source(hit.getIdentifier(), hit.getTitle()),
            frontMatter.orElse(FrontMatter.NONE),
            path(hit),
            markdown);
    return new Fetched<>(
        Optional.of(found), whole ? Optional.empty() : Optional.of(WikiError.PARTIAL));
  }

  private static List<Source> path(SearchResult hit) {
    return hit.getInventoryContext().getPathList().stream()
        .sorted(Comparator.comparingInt(ContainerPathElement::getDepth))
        .map(container -> source(container.getIdentifier(), container.getTitle()))
        .collect(toList());
  }

  /** For a page with no title, simple_wiki gives nothing or the identifier. */
  private static Source source(String identifier, String title) {
    boolean untitled = title.isEmpty() || title.equals(identifier);
    return new Source(identifier, untitled ? identifier.replace('_', ' ') : title);
  }
}
