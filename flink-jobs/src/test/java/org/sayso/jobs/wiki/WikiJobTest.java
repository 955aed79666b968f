package org.sayso.jobs.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.datagen.functions.FromElementsGeneratorFunction;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.models.OnnxEncoder;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.feed.PageChange;
import org.sayso.wiki.index.Commits;
import org.sayso.wiki.index.PageText;
import org.sayso.wiki.index.WikiSearcher;
import org.sayso.wiki.read.FolderKind;
import org.sayso.wiki.read.Identifiers;
import org.sayso.wiki.read.Page;
import org.sayso.wiki.read.RawPage;

/** The job on a real Flink and a real index. As a stream, it takes one change a checkpoint. */
class WikiJobTest {
  @TempDir Path index;

  private static PageChange page(String id, String frontMatter, String body) {
    String text = "+++\n" + frontMatter + "\n+++\n" + body;
    var raw =
        new RawPage(
            Identifiers.fileName(id), FolderKind.SIMPLE_WIKI, "size " + text.length(), text);
    return PageChange.of(Page.parse(raw, warning -> {}));
  }

  private static PageChange deletion(String id) {
    return PageChange.deletion(Identifiers.fileName(id));
  }

  private static void run(RuntimeExecutionMode mode, Path index, PageChange... changes)
      throws Exception {
    var env =
        StreamExecutionEnvironment.createLocalEnvironment(
            Configuration.fromMap(
                Map.of(
                    "pipeline.generic-types", "false",
                    "execution.checkpointing.interval", "20ms",
                    "restart-strategy.type", "none",
                    "rest.bind-address", "127.0.0.1",
                    "jobmanager.bind-host", "127.0.0.1")));
    env.setRuntimeMode(mode);
    TypeInformation<PageChange> type = TypeInformation.of(PageChange.class);
    var source =
        new DataGeneratorSource<>(
            new FromElementsGeneratorFunction<>(type, env.getConfig(), List.of(changes)),
            changes.length,
            mode == RuntimeExecutionMode.BATCH
                ? RateLimiterStrategy.noOp()
                : RateLimiterStrategy.perCheckpoint(1),
            type);
    WikiJob.define(env, source, index);
    env.execute();
  }

  private void stream(PageChange... changes) throws Exception {
    run(RuntimeExecutionMode.STREAMING, index, changes);
  }

  private String ask(String question) {
    try (var wiki = WikiSearcher.open(index, OnnxEncoder.shared())) {
      return wiki.ask(question, Subject.NONE).text();
    }
  }

  private static List<PageText> read(Path index, String... pages) {
    try (var wiki = WikiSearcher.open(index, OnnxEncoder.shared())) {
      return Stream.of(pages).map(wiki::read).toList();
    }
  }

  private String onDisk() throws IOException {
    var all = new ByteArrayOutputStream();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(index)) {
      for (Path file : files) {
        Files.copy(file, all);
      }
    }
    return all.toString(UTF_8);
  }

  @Test
  void anEditReachesThePageAndTheContainersThatListIt() throws Exception {
    stream(
        page("shed", "inventory.is_container = true", ""),
        page("loft", "inventory.is_container = true", ""),
        page("tent", "inventory.container = 'shed'", ""),
        page("tent", "inventory.container = 'loft'", ""));

    assertThat(ask("where is the tent")).isEqualTo("In the Loft.");
    assertThat(ask("what's in the loft")).isEqualTo("The Loft holds Tent.");
    assertThat(ask("what's in the shed")).isEqualTo("Nothing is listed in the Shed.");
  }

  @Test
  void aDeletionRemovesAPageThatAnEarlierRunIndexed() throws Exception {
    stream(page("diary", "", "Zanzibar."), page("gate", "", "The gate code is 1234."));
    assertThat(onDisk()).contains("Zanzibar");

    stream(deletion("diary"), deletion("never_there"));

    assertThat(read(index, "diary")).containsExactly(new PageText.Absent());
    assertThat(onDisk()).doesNotContain("Zanzibar");
    assertThat(ask("what is the gate code")).isEqualTo("The gate code is 1234.");
  }

  @Test
  void aPageThatBecomesRestrictedIsPurgedFromTheIndexAndFromItsContainer() throws Exception {
    String inShed = "inventory.container = 'shed'\n";
    stream(page("shed", "", ""), page("rake", inShed, ""), page("safe", inShed, "Zanzibar."));
    assertThat(ask("what's in the shed")).isEqualTo("The Shed holds Rake and Safe.");
    assertThat(onDisk()).contains("Zanzibar");

    stream(page("safe", inShed + "[wiki.authorization]", "Zanzibar."));

    assertThat(read(index, "safe")).containsExactly(new PageText.Restricted());
    assertThat(ask("what's in the shed")).isEqualTo("The Shed holds Rake.");
    assertThat(onDisk()).doesNotContain("Zanzibar");
  }

  @Test
  void aBadRecordDeletesThePageOfItsKeyAndTheJobGoesOn() throws Exception {
    PageChange garbled = page("garbled", "", "Old.");
    PageChange misfiled = page("misfiled", "", "Old.");

    stream(
        garbled,
        misfiled,
        new PageChange(garbled.key(), new byte[] {-1, -1}),
        new PageChange(misfiled.key(), page("other", "", "New.").value()),
        page("gate", "", "The gate code is 1234."));

    assertThat(read(index, "garbled", "misfiled", "other")).containsOnly(new PageText.Absent());
    assertThat(ask("what is the gate code")).isEqualTo("The gate code is 1234.");
  }

  @Test
  void aStreamAndABatchOfTheSameChangesGiveTheSamePages(@TempDir Path batch) throws Exception {
    PageChange[] changes = {
      page("shed", "", "{{ShowInventoryContentsOf .Identifier}}"),
      page("rake", "inventory.container = 'shed'", ""),
      page("safe", "inventory.container = 'shed'", ""),
      page("hoe", "inventory.container = 'shed'", ""),
      page("rake", "title = 'Leaf Rake'\ninventory.container = 'shed'", ""),
      page("safe", "inventory.container = 'shed'\n[wiki.authorization]", ""),
      deletion("hoe")
    };

    stream(changes);
    run(RuntimeExecutionMode.BATCH, batch, changes);

    String[] pages = {"shed", "rake", "safe", "hoe"};
    assertThat(read(index, pages)).isEqualTo(read(batch, pages));
    assertThat(Commits.stamps(index)).isEqualTo(Commits.stamps(batch));
    assertThat(ask("what's in the shed")).isEqualTo("The Shed holds Leaf Rake.");
  }
}
