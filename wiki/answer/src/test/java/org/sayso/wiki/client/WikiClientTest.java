package org.sayso.wiki.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.grpc.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.error.BadInputException;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.StandInWiki.Entry;
import org.sayso.wiki.client.WikiError.Code;

class WikiClientTest {
  private static final String WHERE = "where are my CR2032 batteries";
  private static final String THERE = "In Wall Bin C1, on the Lab Desk.";
  private static final String TEMPLATE =
      "# {{.Title}}\n### Goes in: {{LinkTo .Inventory.Container}}\n";

  private static final Entry CELLS =
      new Entry(
          "cr2032_batteries",
          "CR2032 Batteries",
          List.of("Lab Desk", "Wall Bin C1"),
          "title = 'CR2032 Batteries'\nprice = 4.50\n\n[inventory]\ncontainer = 'wall_bin_c1'\n",
          TEMPLATE,
          "<h1>CR2032 Batteries</h1>\n<h3>Goes in: <a href=\"/wall_bin_c1\">Wall Bin C1</a></h3>");
  private static final Entry BIN =
      new Entry(
          "wall_bin_c1",
          "Wall Bin C1",
          List.of("Lab Desk"),
          "[inventory]\ncontainer = 'lab_desk'\nis_container = true\n",
          TEMPLATE,
          """
      <h1>Wall Bin C1</h1>
      <h2 id="contents">Contents</h2>
      <ul>
      <li><a href="/cr2032_batteries">CR2032 Batteries</a></li>
      <li><strong><a href="/tin">Nuts &amp; Bolts</a></strong>
      <ul>
      <li><a href="/m3">M3 nuts</a></li>
      </ul>
      </li>
      </ul>
      """);
  private static final Entry MANUAL =
      new Entry("manual", "manual", List.of(), "", "The boiler is serviced every October.", "");

  private StandInWiki server;
  private WikiClient client;

  @BeforeEach
  void serve() throws IOException {
    server = new StandInWiki(0);
    server.pages.addAll(
        List.of(CELLS, BIN, MANUAL, new Entry("fourth", "", List.of(), "", "Unread.", "")));
    client = new WikiClient("localhost:" + server.port(), "", false, Duration.ofMinutes(1));
  }

  @AfterEach
  void stop() throws InterruptedException {
    client.close();
    server.close();
  }

  private Fetched<Answer> ask(String question) {
    return client.ask(question, Subject.NONE);
  }

  /**
   * The server that these tests wait for never replies, so the deadline need only outlast the rest.
   */
  private void shortenDeadline() {
    ask(WHERE);
    client.close();
    client = new WikiClient("localhost:" + server.port(), "", false, Duration.ofSeconds(3));
  }

  @Test
  void readsTheTopThreePagesAndRendersThoseWithTemplates() {
    Fetched<Answer> reply = ask(WHERE);

    assertThat(reply.spoken(Answer::text)).isEqualTo(THERE);
    assertThat(server.calls)
        .filteredOn(call -> !call.startsWith("search"))
        .containsExactlyInAnyOrder(
            "read cr2032_batteries",
            "read wall_bin_c1",
            "read manual",
            "render cr2032_batteries",
            "render wall_bin_c1");
  }

  @Test
  void answersFromFrontMatterAndProseAndDeclinesTheRest() {
    assertThat(ask("what's the price of the CR2032 batteries").spoken(Answer::text))
        .contains("4.50");
    assertThat(ask("when is the boiler serviced").spoken(Answer::text))
        .isEqualTo(MANUAL.markdown());
    assertThat(ask("where is my flux capacitor").spoken(Answer::text))
        .isEqualTo(Answer.NOT_IN_WIKI);
    server.pages.clear();
    assertThat(ask(WHERE).spoken(Answer::text)).isEqualTo(Answer.NOT_IN_WIKI);
  }

  @Test
  void searchesForASpeltOutCodeAsItIsWritten() {
    assertThat(ask("where are my c r twenty thirty two batteries").spoken(Answer::text))
        .isEqualTo(THERE);
    assertThat(server.calls.get(0).split(" ", -1)).contains("cr2032");
  }

  @Test
  void aFollowUpCanBeAskedAgainAfterAFailure() {
    Subject subject = ask(WHERE).value().orElseThrow().subject();
    server.faults.put("search", Status.UNAVAILABLE);
    assertThat(client.ask("and what else is in there?", subject).value()).isEmpty();
    server.faults.clear();

    assertThat(client.ask("and what else is in there?", subject).spoken(Answer::text))
        .contains("Nuts & Bolts")
        .doesNotContain("CR2032", "M3");
  }

  @Test
  void aSlowServerTimesOut() {
    shortenDeadline();
    server.faults.put("search", Status.OK);

    assertThat(ask(WHERE).error())
        .contains(
            new WikiError(Code.TIMEOUT, true, "The wiki took too long to answer. Try again."));
  }

  @Test
  void aPageThatHangsDoesNotHoldUpThoseAfterIt() {
    shortenDeadline();
    server.faults.put("read cr2032", Status.OK);

    Fetched<Answer> reply = ask("when is the boiler serviced");

    assertThat(reply.value().map(Answer::text)).contains(MANUAL.markdown());
    assertThat(reply.error()).contains(WikiError.PARTIAL);
  }

  @Test
  void aDeadServerIsANetworkFailureUntilItIsBack() throws Exception {
    int port = server.port();
    server.close();
    WikiError error = ask(WHERE).error().orElseThrow();
    assertThat(error.code()).isEqualTo(Code.NETWORK_FAILURE);
    assertThat(error.retry()).isTrue();

    server = new StandInWiki(port);
    server.pages.add(CELLS);
    assertThat(ask(WHERE).spoken(Answer::text)).isEqualTo(THERE);
  }

  @ParameterizedTest
  @CsvSource({"read wall_bin_c1", "render"})
  void aHalfFailingServerAnswersFromTheRestAndSaysSo(String failing) {
    server.faults.put(failing, Status.INTERNAL);

    Fetched<Answer> reply = ask(WHERE);

    assertThat(reply.error().map(WikiError::code)).contains(Code.PARTIAL_FAILURE);
    assertThat(reply.spoken(Answer::text))
        .isEqualTo(THERE + " I couldn't read some of the pages, so I may have missed something.");
  }

  @ParameterizedTest
  @CsvSource({
    "search, UNAVAILABLE, SERVICE_UNAVAILABLE, true",
    "search, UNAUTHENTICATED, SERVICE_UNAVAILABLE, false",
    "search, UNIMPLEMENTED, SERVICE_UNAVAILABLE, false",
    "read, INTERNAL, SERVICE_UNAVAILABLE, true",
    "read, NOT_FOUND, NOT_FOUND, false"
  })
  void aFailureHasItsCodeAndWhetherToRetry(
      String failing, Status.Code status, Code code, boolean retry) {
    server.faults.put(failing, status.toStatus());

    Fetched<Answer> reply = ask(WHERE);

    assertThat(reply.value()).isEmpty();
    assertThat(reply.error().orElseThrow())
        .extracting(WikiError::code, WikiError::retry)
        .containsExactly(code, retry);
  }

  @Test
  void aReplyThatIsNoProtobufIsAParseError() {
    server.garbled = true;

    assertThat(ask(WHERE).error().orElseThrow())
        .extracting(WikiError::code, WikiError::retry)
        .containsExactly(Code.PARSE_ERROR, false);
  }

  @Test
  void brokenFrontMatterCostsOnlyThatPart() {
    server.pages.set(
        0, new Entry("notes", "Notes", List.of(), "title = = '", "The gate is painted green.", ""));

    Fetched<Answer> reply = ask("what is the gate painted");

    assertThat(reply.value().map(Answer::text)).contains("The gate is painted green.");
    assertThat(reply.error()).contains(WikiError.PARTIAL);
  }

  @Test
  void anAssistantGetsRenderedPagesWithJsonFrontMatter() {
    assertThat(client.brief(WHERE, 4000).spoken(Briefing::text))
        .contains(
            "inside=\"Lab Desk > Wall Bin C1\"",
            "\"price\":4.50,\"inventory\":{\"container\":\"wall_bin_c1\"}",
            "## Contents\n\n- CR2032 Batteries\n- Nuts & Bolts\n  - M3 nuts")
        .doesNotContain("{{");
  }

  @Test
  void renderedTablesAndCodeKeepTheirShapeAndScriptsAreDropped() {
    String html =
        "<script>track()</script><table><tr><th>Bin</th><th>Day</th></tr>\n<tr><td>blue</td><td>Monday</td></tr></table><pre><code>a &lt; b\n</code></pre>";

    assertThat(RenderedHtml.toMarkdown(html))
        .isEqualTo("| Bin | Day |\n| --- | --- |\n| blue | Monday |\n\n```\na < b\n```");
  }

  @Test
  void renderedEntitiesBecomeTheirCharactersAndCommentsAreDropped() {
    assertThat(RenderedHtml.toMarkdown("<p title='a > b'>Caf&eacute; &lt;3<!-- 1 > 0 --></p>"))
        .isEqualTo("Café &lt;3");
  }

  @Test
  void plainHttpLeavesLoopbackOnlyOnAPrivateNetwork() {
    assertThatThrownBy(() -> new WikiClient("http://wiki.invalid:8050", "", false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("private");
    // A client connects at its first question, and this one is asked none.
    new WikiClient("http://wiki.invalid:8050", "", true).close();
  }
}
