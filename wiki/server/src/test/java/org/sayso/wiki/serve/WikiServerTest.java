package org.sayso.wiki.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.net.BearerToken;
import org.sayso.models.OnnxEncoder;
import org.sayso.proto.wiki.AskRequest;
import org.sayso.proto.wiki.AskResponse;
import org.sayso.proto.wiki.ContainerPathElement;
import org.sayso.proto.wiki.PageManagementServiceGrpc;
import org.sayso.proto.wiki.ReadPageRequest;
import org.sayso.proto.wiki.ReadPageResponse;
import org.sayso.proto.wiki.RenderPageRequest;
import org.sayso.proto.wiki.SearchContentRequest;
import org.sayso.proto.wiki.SearchContentResponse;
import org.sayso.proto.wiki.SearchResult;
import org.sayso.proto.wiki.SearchServiceGrpc;
import org.sayso.proto.wiki.WikiGrpc;
import org.sayso.wiki.index.FolderIndex;
import org.sayso.wiki.index.WikiSearcher;

/** The bundled wiki, called through real stubs. */
class WikiServerTest {
  private static final String TOKEN = "sixteen-or-more-characters";
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private static WikiSearcher searcher;
  private static WikiServer server;
  private static ManagedChannel channel;

  @BeforeAll
  static void serve(@TempDir Path home) {
    var index = new FolderIndex(home, Path.of("../../samples/wiki"));
    index.update(OnnxEncoder.shared(), warning -> {}, (pages, of) -> {});
    searcher = WikiSearcher.open(index.location(), OnnxEncoder.shared());
    server = new WikiServer(searcher, new Access(LOOPBACK, null, null, TOKEN, false), 0);
    channel = connect(TOKEN);
  }

  private static ManagedChannel connect(String token) {
    return Grpc.newChannelBuilder(
            URI.create(server.url()).getAuthority(), InsecureChannelCredentials.create())
        .intercept(MetadataUtils.newAttachHeadersInterceptor(BearerToken.headers(token)))
        .build();
  }

  @AfterAll
  static void stop() {
    channel.shutdownNow();
    server.close();
    searcher.close();
  }

  private static SearchContentRequest.Builder query(String words) {
    return SearchContentRequest.newBuilder().setQuery(words);
  }

  private static SearchContentResponse search(SearchContentRequest.Builder request) {
    return SearchServiceGrpc.newBlockingStub(channel).searchContent(request.build());
  }

  private static ReadPageResponse read(String page) {
    return PageManagementServiceGrpc.newBlockingStub(channel)
        .readPage(ReadPageRequest.newBuilder().setIdentifier(page).build());
  }

  private static Status.Code refusal(Runnable call) {
    return catchThrowableOfType(StatusRuntimeException.class, call::run).getStatus().getCode();
  }

  @Test
  void aHitHasItsPathAndTheFrontMatterThatWasAskedFor() {
    SearchContentResponse response =
        search(query("CR2032").addFrontmatterKeysToReturnInResults("quantity"));

    SearchResult hit = response.getResults(0);
    assertThat(hit.getTitle()).isEqualTo("CR2032 Batteries");
    assertThat(hit.getFrontmatterMap()).isEqualTo(Map.of("quantity", "8"));
    assertThat(hit.getInventoryContext().getPathList())
        .extracting(ContainerPathElement::getIdentifier, ContainerPathElement::getDepth)
        .containsExactly(tuple("lab_desk", 0), tuple("wall_bin_c1", 1));
    assertThat(response.getTotalUnfilteredCount()).isZero();
  }

  @Test
  void filtersNeedEveryKeyAndRejectOnAny() {
    SearchContentResponse containers =
        search(
            query("CR2032")
                .addFrontmatterKeyIncludeFilters("inventory")
                .addFrontmatterKeyExcludeFilters("quantity"));

    assertThat(containers.getResultsList())
        .extracting(SearchResult::getIdentifier)
        .contains("wall_bin_c1")
        .doesNotContain("cr2032_batteries");
    assertThat(containers.getTotalUnfilteredCount())
        .isEqualTo(search(query("CR2032")).getResultsCount());
    assertThat(
            search(
                    query("CR2032")
                        .addFrontmatterKeyIncludeFilters("inventory")
                        .addFrontmatterKeyIncludeFilters("unheard_of"))
                .getResultsList())
        .isEmpty();
    assertThat(search(query("CR2032 #untagged")).getResultsList()).isEmpty();
  }

  @Test
  void aFragmentHoldsItsMatchWithin200BytesAndMarksItInBytes() {
    Fragment fragment =
        Fragment.of("Grüße. ".repeat(60) + "Die Schlüssel " + "😀 ".repeat(60), "schlussel");

    byte[] bytes = fragment.text().getBytes(UTF_8);
    assertThat(bytes.length).isBetween(196, 200);
    assertThat(fragment.highlights())
        .map(span -> new String(bytes, span.getStart(), span.getEnd() - span.getStart(), UTF_8))
        .containsExactly("Schlüssel");
  }

  @Test
  void aPageComesAsWrittenAndExpanded() {
    ReadPageResponse page = read("Wall Bin-C1");

    assertThat(page.getContentMarkdown()).contains("{{ShowInventoryContentsOf");
    assertThat(page.getRenderedContentMarkdown())
        .contains("- [CR2032 Batteries](/cr2032_batteries)");
    assertThat(page.getFrontMatterToml()).contains("lab_desk").doesNotContain("+++");
    assertThat(page.getVersionHash())
        .isEqualTo(Bytes.sha256(page.getContentMarkdown().getBytes(UTF_8)));
    assertThat(
            PageManagementServiceGrpc.newBlockingStub(channel)
                .renderPage(RenderPageRequest.newBuilder().setPage("wall_bin_c1").build())
                .getRenderedContentHtml())
        .contains("<h2>Contents</h2>");
  }

  @Test
  void refusesAsSimpleWikiDoes() {
    assertThat(refusal(() -> read(""))).isEqualTo(Status.Code.INVALID_ARGUMENT);
    assertThat(refusal(() -> search(query(" ")))).isEqualTo(Status.Code.INVALID_ARGUMENT);
    assertThat(refusal(() -> read("../../etc/passwd"))).isEqualTo(Status.Code.NOT_FOUND);
    assertThat(refusal(() -> read("passports"))).isEqualTo(Status.Code.PERMISSION_DENIED);
    assertThat(search(query("passports")).getResultsList()).isEmpty();
  }

  @Test
  void aSubjectCarriesAFollowUp() {
    var wiki = WikiGrpc.newBlockingStub(channel);
    AskResponse first =
        wiki.ask(AskRequest.newBuilder().setQuestion("where are my CR2032 batteries").build());

    AskResponse second =
        wiki.ask(
            AskRequest.newBuilder()
                .setQuestion("and what else is in there?")
                .setSubject(first.getSubject())
                .build());

    assertThat(second.getAnswer()).contains("AA Batteries").doesNotContain("CR2032");
  }

  @Test
  void aWrongTokenGetsNothing() {
    ManagedChannel stranger = connect(TOKEN + "x");

    assertThat(
            refusal(
                () ->
                    SearchServiceGrpc.newBlockingStub(stranger)
                        .searchContent(query("CR2032").build())))
        .isEqualTo(Status.Code.UNAUTHENTICATED);
    stranger.shutdownNow();
  }

  @Test
  void beyondLoopbackItNeedsTlsAndATokenOrAPrivateNetwork() throws IOException {
    InetAddress all = InetAddress.getByAddress(new byte[4]);
    Path pem = Path.of("unread.pem");

    assertThatThrownBy(() -> new Access(all, null, null, TOKEN, false))
        .hasMessageContaining("TLS and a token");
    assertThatThrownBy(() -> new Access(all, pem, pem, "", false))
        .hasMessageContaining("TLS and a token");
    assertThatThrownBy(() -> new Access(all, pem, pem, "short", false))
        .hasMessageContaining("16 or more");
    assertThat(new Access(all, pem, pem, TOKEN, false).url(1)).isEqualTo("https://0.0.0.0:1");
    assertThat(new Access(all, null, null, "", true).url(1)).isEqualTo("http://0.0.0.0:1");
  }

  @Test
  void aTakenPortAndAFalseCertificateAreBadInput() {
    int taken = URI.create(server.url()).getPort();
    Path notPem = Path.of("pom.xml");

    assertThatThrownBy(() -> new WikiServer(searcher, Access.LOOPBACK, taken))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--port");
    assertThatThrownBy(
            () -> new WikiServer(searcher, new Access(LOOPBACK, notPem, notPem, "", false), 0))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("pom.xml");
  }
}
