package org.sayso.wiki.client;

import io.grpc.Deadline;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.Address;
import org.sayso.core.net.BearerToken;
import org.sayso.proto.wiki.AskRequest;
import org.sayso.proto.wiki.AskResponse;
import org.sayso.proto.wiki.WikiGrpc;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.answer.page.FetchedPages;
import org.sayso.wiki.answer.pick.AnswerPicker;
import org.sayso.wiki.answer.question.Questions;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.briefing.FoundPage;

/**
 * A wiki server, called over grpc-okhttp. Sayso's own answers from its whole index. A simple_wiki
 * is searched, and the answer is picked here from its best pages. Any thread may call.
 */
public final class WikiClient implements Wiki {
  /** For all the calls behind one question. */
  public static final Duration DEADLINE = Duration.ofSeconds(5);

  /** A page of 1 MB comes as it was written and again expanded, at up to 3 bytes a character. */
  private static final int MAX_RESPONSE_BYTES = 8 << 20;

  /** After these, searching instead of asking would fail as well. */
  private static final Set<Status.Code> FAILS_SEARCH_TOO =
      Set.of(Status.Code.UNAVAILABLE, Status.Code.DEADLINE_EXCEEDED, Status.Code.UNAUTHENTICATED);

  private final OkHttpChannelBuilder builder;
  private volatile ManagedChannel channel;
  private final Duration timeout;
  private final ExecutorService readers = Executors.newCachedThreadPool();
  private volatile boolean lacksAsk;

  /**
   * Connects at the first question.
   *
   * @param token empty for none
   * @param privateNetwork allows {@code http://} beyond loopback, for a network that encrypts by
   *     itself
   */
  public WikiClient(String url, String token, boolean privateNetwork) {
    this(url, token, privateNetwork, DEADLINE);
  }

  WikiClient(String url, String token, boolean privateNetwork, Duration timeout) {
    if (!token.matches("[!-~]*")) {
      throw new BadInputException("the wiki's token holds spaces or other stray characters");
    }
    Address address = Address.parse(url, privateNetwork);
    builder =
        OkHttpChannelBuilder.forAddress(address.host(), address.port())
            .maxInboundMessageSize(MAX_RESPONSE_BYTES);
    if (!token.isEmpty()) {
      builder.intercept(MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)));
    }
    channel = (address.usesTls() ? builder : builder.usePlaintext()).build();
    this.timeout = timeout;
  }

  @Override
  public Fetched<Answer> ask(String question, Subject before) {
    Questions.check(question);
    return withinDeadline(
        deadline ->
            askServer(question, before, deadline)
                .map(WikiClient::checked)
                .orElseGet(
                    () ->
                        search(before.complete(question), deadline)
                            .map(pages -> pick(pages, question, before))));
  }

  /** Nothing, if the server leaves the answering to its clients. */
  private Optional<AskResponse> askServer(String question, Subject before, Deadline deadline) {
    if (lacksAsk) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          WikiGrpc.newBlockingStub(channel)
              .withDeadline(deadline)
              .ask(
                  AskRequest.newBuilder()
                      .setQuestion(question)
                      .setSubject(WikiMessages.write(before))
                      .build()));
    } catch (StatusRuntimeException e) {
      if (FAILS_SEARCH_TOO.contains(e.getStatus().getCode())) {
        throw e;
      }
      lacksAsk = e.getStatus().getCode() == Status.Code.UNIMPLEMENTED;
      return Optional.empty();
    }
  }

  private static Fetched<Answer> checked(AskResponse response) {
    return response.getAnswer().isEmpty()
            || (response.getFound() && response.getSourcesCount() == 0)
        ? Fetched.failed(WikiError.GARBLED)
        : Fetched.whole(WikiMessages.read(response));
  }

  private static Answer pick(List<FoundPage> pages, String question, Subject before) {
    var corpus = new FetchedPages();
    for (FoundPage page : pages) {
      corpus.add(page.source(), page.frontMatter().flat(), page.path(), page.markdown());
    }
    return new AnswerPicker(corpus, null).ask(question, before);
  }

  @Override
  public Fetched<Briefing> brief(String question, int budget) {
    Questions.check(question);
    Briefing.check(budget);
    return withinDeadline(
        deadline -> search(question, deadline).map(pages -> Briefing.of(question, pages, budget)));
  }

  private Fetched<List<FoundPage>> search(String question, Deadline deadline) {
    return new PageSearch(channel, deadline).bestPages(Questions.toKeywords(question), readers);
  }

  private <T> Fetched<T> withinDeadline(Function<Deadline, Fetched<T>> calls) {
    try {
      return calls.apply(Deadline.after(timeout.toMillis(), TimeUnit.MILLISECONDS));
    } catch (StatusRuntimeException e) {
      reconnect();
      return Fetched.failed(WikiError.of(e.getStatus()));
    }
  }

  /** A channel that has failed would back off for up to two minutes. */
  private synchronized void reconnect() {
    if (!channel.isShutdown()) {
      channel.shutdown();
      channel = builder.build();
    }
  }

  @Override
  public synchronized void close() {
    channel.shutdownNow();
    readers.shutdown();
  }
}
