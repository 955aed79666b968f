package org.sayso.wiki.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.expand.Catalog;
import org.sayso.wiki.read.FolderKind;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;
import org.sayso.wiki.read.WikiFolder;

class WikiIndexerTest {
  private static final String LISTING = "## Contents\n\n{{ShowInventoryContentsOf .Identifier}}";

  @TempDir private Path home;
  @TempDir private Path folder;
  private final List<String> warnings = new ArrayList<>();
  private final List<String> encoded = new CopyOnWriteArrayList<>();
  private final SentenceEncoder encoder =
      text -> {
        encoded.add(text);
        return OnnxEncoder.shared().encode(text);
      };

  private static RawPage page(String id, String frontMatter, String body) {
    return new RawPage(
        Identifiers.fileName(id),
        FolderKind.SIMPLE_WIKI,
        "",
        "+++\n" + frontMatter + "\n+++\n" + body);
  }

  private static RawPage item(String id, String container) {
    return page(id, "inventory.container = '" + container + "'", LISTING);
  }

  private static RawPage note(String path, String text) {
    return new RawPage(path, FolderKind.MARKDOWN, "", text);
  }

  /** Each commit opens the index anew, so that all it needs must have been stored. */
  private int commit(Consumer<WikiIndexer> changes) {
    try (WikiIndexer indexer = WikiIndexer.open(home, encoder, warnings::add)) {
      changes.accept(indexer);
      return indexer.commit((done, of) -> {});
    }
  }

  private int put(RawPage... pages) {
    return commit(indexer -> Stream.of(pages).forEach(indexer::upsert));
  }

  private <T> T look(Function<WikiSearcher, T> looking) {
    try (WikiSearcher wiki = WikiSearcher.open(home, encoder)) {
      return looking.apply(wiki);
    }
  }

  private String ask(String question) {
    return look(wiki -> wiki.ask(question, Subject.NONE).text());
  }

  private PageText.Found read(String page) {
    return (PageText.Found) look(wiki -> wiki.read(page));
  }

  @Test
  void movingAnItemRewritesBothContainersAndNothingElse() {
    put(
        page("shed", "", LISTING),
        page("loft", "", LISTING),
        page("porch", "", LISTING),
        item("box", "shed"),
        item("tent", "box"));

    assertThat(put(item("box", "loft"))).isEqualTo(4);

    assertThat(read("shed").expanded()).doesNotContain("Box");
    assertThat(read("loft").expanded()).endsWith("- **[Box](/box)**\n  - [Tent](/tent)\n");
    assertThat(ask("where is the tent")).isEqualTo("In the Box, in the Loft.");
  }

  @Test
  void linksAndSearchesFollowThePagesThatTheyName() {
    put(
        page(
            "home",
            "",
            "{{LinkTo \"Red Tent\"}};{{range FindByPrefix \"kind.of\" \"camp\"}}{{.}}{{end}}"));
    assertThat(read("home").expanded()).isEqualTo("[Red Tent](/red_tent);");

    put(page("red_tent", "title = 'Big Top'\nkind.of = ['camping']", ""));
    assertThat(read("home").expanded()).isEqualTo("[Big Top](/red_tent);red_tent");

    commit(indexer -> indexer.delete(Identifiers.fileName("red_tent")));
    assertThat(read("home").expanded()).isEqualTo("[Red Tent](/red_tent);");
  }

  @Test
  void widgetsGiveTheirWords() {
    put(
        page("post", "blog = {identifier = 'news', published-date = '2026-01-02'}", ""),
        page(
            "home",
            "checklists.jobs.items = [{text = 'Sweep', checked = true}]\nwiki.surveys.s = {question = 'Tea?', responses = [{user = 'Ann'}]}",
            "{{Checklist \"jobs\"}}{{Survey \"s\"}}{{Blog \"news\" 5}}{{Map \"m\"}}"));

    assertThat(read("home").expanded())
        .contains("- [x] Sweep", "Tea?", "user: Ann", "[Post](/post) 2026-01-02");
    assertThat(warnings).isEmpty();
  }

  @Test
  void hiddenPagesLeakThroughNothing() {
    String hidden = "title = 'Secret'\ninventory.container = 'shed'\n";
    put(
        page(
            "shed",
            "inventory.items = ['rake', 'secret_1', 'secret_4']",
            LISTING + "{{LinkTo \"secret_1\"}}{{.Map}}{{FindByKeyExistence \"title\"}}"),
        page("secret_1", hidden, "Secret words."),
        item("ring", "secret_1"));

    put(
        page("secret_1", hidden + "[wiki.authorization]", "Secret words."),
        page("secret_2", hidden + "wiki.template = true", ""),
        page("secret_3", hidden + "system = true", ""),
        new RawPage(
            "__deleted__/1/" + Identifiers.fileName("secret_4"), FolderKind.SIMPLE_WIKI, "", ""));
    put(item("hoe", "shed"));

    PageText.Found shed = read("shed");
    assertThat(ask("what's in the shed")).isEqualTo("The Shed holds Hoe and Rake.");
    assertThat(
            List.of(
                    shed.summary(),
                    shed.expanded(),
                    shed.frontMatter().toToml(),
                    shed.frontMatter(),
                    read("ring"),
                    ask("where is the ring"))
                .toString())
        .doesNotContainIgnoringCase("secret");
    assertThat(this.<List<PageText.Found>>look(wiki -> wiki.search("secret words", 10))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "inventory.container: Secret\ninventory.items: [Stone, Secret]",
        "Inventory:\n  Container: Secret\n  Items: [Stone, Secret]"
      })
  void aHiddenPagesNameLeavesInventoryKeysHoweverTheyAreSpelt(String frontMatter) {
    put(
        note("Secret.md", "+++\n[wiki.authorization]\n+++\n"),
        note("Ring.md", "---\n" + frontMatter + "\n---\n"));

    PageText.Found ring = read("Ring");
    assertThat(ring.frontMatter().toToml()).contains("Stone");
    assertThat(ring.toString()).doesNotContainIgnoringCase("secret");
  }

  @Test
  void placeNeedsNoPageOfItsOwn() {
    put(
        item("rake", "bin_c1"),
        item("hoe", "bin_c1"),
        item("saw", "bin_c10"),
        note("Kettle.md", "---\nLocation: '[[Kitchen]]'\n---\n"));

    assertThat(ask("what's in bin see one")).isEqualTo("Bin C1 holds Hoe and Rake.");
    assertThat(ask("what's in the kitchen")).isEqualTo("The Kitchen holds Kettle.");
    assertThat(ask("where is the kettle")).isEqualTo("In the Kitchen.");
  }

  @Test
  void textOfAWithdrawnPageLeavesTheDisk() throws IOException {
    put(
        IntStream.range(0, 60)
            .mapToObj(number -> note(number + ".md", number == 30 ? "Zanzibar." : " "))
            .toArray(RawPage[]::new));
    assertThat(onDisk()).contains("Zanzibar");

    put(note("30.md", "+++\n[wiki.authorization]\n+++\nZanzibar."));

    assertThat(onDisk().contains("Zanzibar")).isFalse();
  }

  @Test
  void textOfAWithdrawnPageLeavesTheDiskWhileSegmentsAreBeingMerged() throws IOException {
    try (WikiIndexer indexer = WikiIndexer.open(home, text -> new float[] {1}, warnings::add)) {
      for (int round = 0; round < 30; round++) {
        indexer.upsert(note(round + ".md", "Filler."));
        indexer.upsert(note("gone.md", "Zanzibar."));
        indexer.commit((done, of) -> {});
        indexer.upsert(note(round + "b.md", "Filler."));
        indexer.delete("gone.md");
        indexer.commit((done, of) -> {});

        try (Directory directory = FSDirectory.open(home);
            DirectoryReader committed = DirectoryReader.open(directory)) {
          assertThat(committed.numDeletedDocs()).as("round %d", round).isZero();
        }
      }
    }
  }

  @Test
  void aCallSeesARestrictionAtOnceThoughOtherCallsAreUnderWay() {
    put(note("a.md", "Open."));
    var done = new AtomicBoolean();
    try (WikiSearcher wiki = WikiSearcher.open(home, encoder);
        WikiIndexer indexer = WikiIndexer.open(home, encoder, warnings::add)) {
      CompletableFuture<Void> other =
          CompletableFuture.runAsync(
              () -> {
                while (!done.get()) {
                  wiki.size();
                }
              },
              task -> new Thread(task).start());
      try {
        for (int round = 0; round < 10; round++) {
          indexer.upsert(note(round + ".md", "+++\n[wiki.authorization]\n+++\n"));
          indexer.commit((pages, of) -> {});
          assertThat(wiki.read(String.valueOf(round))).isEqualTo(new PageText.Restricted());
        }
      } finally {
        done.set(true);
        other.join();
      }
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFoldersIndexIsClosedToOtherAccounts() throws IOException {
    var index = new FolderIndex(home, folder);

    index.update(encoder, warnings::add, (done, of) -> {});

    assertThat(Files.getPosixFilePermissions(index.location()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  private String onDisk() throws IOException {
    var all = new ByteArrayOutputStream();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(home)) {
      for (Path file : files) {
        Files.copy(file, all);
      }
    }
    return all.toString(UTF_8);
  }

  @Test
  void cyclesOfContainersEnd() {
    put(item("bag", "box"), item("box", "bag"), item("tin", "tin"));

    assertThat(ask("where is the bag")).isEqualTo("In the Box.");
    assertThat(read("bag").expanded().lines().filter(line -> line.contains("- "))).hasSize(2);
    assertThat(read("tin").summary().path()).isEmpty();
  }

  @Test
  void mungedFileHidesTheOlderOneUntilItGoes() {
    put(page("mypage", "identifier = 'MyPage'", "old"), page("my_page", "", "new"));
    assertThat(read("MyPage").body()).isEqualTo("new");
    assertThat(look(WikiSearcher::size).pages()).isOne();

    commit(indexer -> indexer.delete(Identifiers.fileName("my_page")));
    assertThat(read("MyPage").body()).isEqualTo("old");
  }

  @Test
  void bracesAreTemplatesOnlyInSimpleWiki() {
    put(note("a/b.md", "Dear {{name}}"), page("c", "", "Dear {{name}} friend"));

    assertThat(read("a/b").expanded()).isEqualTo("Dear {{name}}");
    assertThat(read("c").expanded()).isEqualTo("Dear  friend");
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("(c): part of the template was left out");
  }

  @Test
  void replayDoublesNothingAndUncommittedChangesAreDropped() {
    RawPage note = note("a.md", "One.\n\n# More\nTwo.");
    put(note);
    try (WikiIndexer indexer = WikiIndexer.open(home, encoder, warnings::add)) {
      indexer.delete("a.md");
    }

    assertThat(put(note)).isZero();
    put(note("a.md", "Other."), note);
    assertThat(look(WikiSearcher::size)).isEqualTo(new WikiSearcher.Size(1, 0, 2));
  }

  @Test
  void openSearcherSeesEachCommitAndOnlyNewSentencesAreEncoded() {
    put(note("Gate.md", "It is green. The gate code is 1234."));
    try (WikiSearcher wiki = WikiSearcher.open(home, encoder)) {
      encoded.clear();
      put(note("Gate.md", "It is green. The gate code is 9876."));

      assertThat(encoded).containsExactly("Gate: The gate code is 9876.");
      assertThat(wiki.ask("what is the gate code", Subject.NONE).text())
          .isEqualTo("The gate code is 9876.");
    }
  }

  @Test
  void analysisFollowsEachPagesLanguage() {
    put(
        note("de.md", "Die Häuser werden im Oktober gestrichen. Der Zaun ist aus Holz."),
        note("x.fr.md", "L'aspirateur est rangé là-haut. Les chevaux sont au pré."),
        note("zh.md", "备用电池放在书房。护照在保险箱里。"),
        note("ja.md", "ゴミは月曜日に出します。予備の鍵は玄関にあります。"));

    assertThat(ask("Wann wird das Haus gestrichen?")).startsWith("Die Häuser");
    assertThat(ask("où est le cheval")).startsWith("Les chevaux");
    assertThat(ask("ou est range l'aspirateur")).startsWith("L'aspirateur");
    assertThat(ask("我的护照在哪里？")).isEqualTo("护照在保险箱里。");
    assertThat(ask("予備の鍵はどこですか")).isEqualTo("予備の鍵は玄関にあります。");
    assertThat(ask("自行车在哪里")).isEqualTo(Answer.NOT_IN_WIKI);
  }

  @Test
  void indexOfAnotherVersionIsRefusedAndThenRebuilt() throws IOException {
    put(note("a.md", "One."));
    try (Directory directory = FSDirectory.open(home);
        var writer = new IndexWriter(directory, new IndexWriterConfig())) {
      writer.setLiveCommitData(Map.of(Schema.VERSION_KEY, "0").entrySet());
    }
    assertThatThrownBy(() -> ask("one")).hasMessageContaining("another version");

    commit(indexer -> assertThat(indexer.stamps()).isEmpty());

    assertThat(look(WikiSearcher::size).pages()).isZero();
    assertThat(warnings).singleElement().asString().contains("rebuilt");
  }

  @Test
  void folderIndexRedoesOnlyWhatChangedAndMendsItself() throws IOException {
    var index = new FolderIndex(home, folder);
    Supplier<FolderIndex.Update> update =
        () -> index.update(encoder, warnings::add, (done, of) -> {});
    for (String name : List.of("a", "b", "c")) {
      Files.writeString(folder.resolve(name + ".md"), "Text.");
    }
    assertThat(update.get()).isEqualTo(new FolderIndex.Update(3, 0, 3));
    assertThat(update.get()).isEqualTo(new FolderIndex.Update(0, 0, 0));

    Files.writeString(folder.resolve("a.md"), "Longer text.");
    Files.delete(folder.resolve("b.md"));
    assertThat(update.get()).isEqualTo(new FolderIndex.Update(1, 1, 2));

    Files.writeString(index.location().resolve("segments_2"), "damaged");
    assertThat(update.get()).isEqualTo(new FolderIndex.Update(2, 0, 2));
  }

  @Test
  void aPageIndexedAsLiveUnderOlderRulesGoesWithoutAnEdit() throws IOException {
    Files.writeString(
        folder.resolve("safe.md"), "+++\n[wiki.authorization]\n+++\nThe code is 1234.");
    RawPage raw = WikiFolder.list(folder, warnings::add).read("safe.md").orElseThrow();
    var live =
        new Page(
            raw,
            "safe",
            "safe",
            Page.Visibility.LIVE,
            Page.parse(note("safe.md", ""), warnings::add).frontMatter(),
            "The code is 1234.");
    var catalog = new Catalog();
    catalog.put(live);
    var index = new FolderIndex(home, folder);
    try (var directory = FSDirectory.open(index.location());
        var writer = new IndexWriter(directory, new IndexWriterConfig(new WhitespaceAnalyzer()));
        var reader = DirectoryReader.open(writer)) {
      writer.addDocuments(
          PageDocuments.of(live, catalog, encoder, new IndexSearcher(reader), warnings::add)
              .documents());
      writer.setLiveCommitData(Map.of(Schema.VERSION_KEY, Schema.VERSION).entrySet());
    }
    try (WikiSearcher wiki = WikiSearcher.open(index.location(), encoder)) {
      assertThat(wiki.size().passages()).isPositive();
    }

    index.update(encoder, warnings::add, (done, of) -> {});

    try (WikiSearcher wiki = WikiSearcher.open(index.location(), encoder)) {
      assertThat(wiki.size().passages()).isZero();
    }
  }
}
