package org.sayso.core.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.screen.Screen;

class CrawlTest {
  @TempDir Path folder;
  private int files;

  private void write(String kind, String json) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve(kind)).resolve("%03d.json".formatted(files++)),
        json.replace('\'', '"'));
  }

  private void state(String id, String packageName) throws IOException {
    write(
        "states",
        "{'state_str':'%s','views':[{'parent':-1,'package':'%s','class':'Frame'},{'parent':0,'class':'Button','bounds':[[0,0],[9,9]]}]}"
            .formatted(id, packageName));
  }

  private void event(String from, String to, String event) throws IOException {
    write("events", "{'start_state':'%s','stop_state':'%s','event':%s}".formatted(from, to, event));
  }

  @Test
  void readsStatesAndTheStepsBetweenThem() throws IOException {
    state("home", "com.android.launcher3");
    state("drawer", "com.android.launcher3");
    state("main", "a.b");
    event("home", "main", "{'event_type':'intent','intent':'am start a.b/a.b.Main'}");
    event("main", "main", "{'event_type':'touch','view':{'temp_id':1,'class':'Button'}}");
    event(
        "main",
        "drawer",
        "{'event_type':'scroll','direction':'DOWN','view':{'class':'Button','bounds':[[0,0],[9,9]]}}");
    event("main", "home", "{'event_type':'key','name':'BACK'}");
    event("main", "absent", "{'event_type':'key','name':'BACK'}");

    Crawl crawl = Crawl.read(folder, 5);

    assertThat(crawl.firstState()).isEqualTo("main");
    assertThat(crawl.appScreens()).extracting(Screen::packageName).containsExactly("a.b");
    assertThat(crawl.steps())
        .containsExactly(
            new Crawl.Step("main", Crawl.Input.TAP, 1, "main"),
            new Crawl.Step("main", Crawl.Input.SCROLL_DOWN, 1, "drawer"),
            new Crawl.Step("main", Crawl.Input.BACK, -1, "home"));
  }

  @Test
  void aBrokenStateIsNamed() throws IOException {
    write("states", "{'views':[");
    assertThatThrownBy(() -> Crawl.read(folder, 1))
        .hasMessageEndingWith("000.json: the JSON is cut off");
  }
}
