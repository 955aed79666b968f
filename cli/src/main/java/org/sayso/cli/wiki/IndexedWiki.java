package org.sayso.cli.wiki;

import java.nio.file.Path;
import org.sayso.cli.shell.Context;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.serve.BestPages;

/** A wiki whose index is on this machine. */
final class IndexedWiki implements Wiki {
  private final WikiSearcher searcher;

  private IndexedWiki(WikiSearcher searcher) {
    this.searcher = searcher;
  }

  static Wiki ofFolder(Context context, Path folder) {
    var local = new LocalWiki(context, folder);
    local.update();
    return new IndexedWiki(local.open());
  }

  static Wiki ofIndex(Path index) {
    return new IndexedWiki(WikiSearcher.open(index, OnnxEncoder.shared()));
  }

  @Override
  public Fetched<Answer> ask(String question, Subject before) {
    return Fetched.whole(searcher.ask(question, before));
  }

  @Override
  public Fetched<Briefing> brief(String question, int budget) {
    return Fetched.whole(Briefing.of(question, BestPages.of(searcher, question), budget));
  }

  @Override
  public void close() {
    searcher.close();
  }
}
