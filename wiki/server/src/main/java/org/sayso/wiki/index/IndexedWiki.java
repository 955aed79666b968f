package org.sayso.wiki.index;

import java.nio.file.Path;
import java.util.List;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.briefing.FoundPage;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/** A wiki whose index is on this machine. Closing it closes the searcher. */
public record IndexedWiki(WikiSearcher searcher) implements Wiki {
  /** Further pages seldom hold the answer, and would crowd out those that do. */
  private static final int BRIEFED_PAGES = 5;

  public static Wiki open(Path index) {
    return new IndexedWiki(WikiSearcher.open(index, OnnxEncoder.shared()));
  }

  @Override
  public Fetched<Answer> ask(String question, Subject before) {
    return Fetched.whole(searcher.ask(question, before));
  }

  @Override
  public Fetched<Briefing> brief(String question, int budget) {
    List<FoundPage> pages =
        searcher.search(question, BRIEFED_PAGES).stream()
            .map(
                page ->
                    new FoundPage(
                        page.summary().source(),
                        page.frontMatter(),
                        page.summary().path(),
                        page.expanded()))
            .toList();
    return Fetched.whole(Briefing.of(question, pages, budget));
  }

  @Override
  public void close() {
    searcher.close();
  }
}
