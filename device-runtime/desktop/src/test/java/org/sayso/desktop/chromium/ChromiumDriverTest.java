package org.sayso.desktop.chromium;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.fixture.Installed;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PackageNames;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Destination;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.UnsupportedActionException;

/** Real Chromium. One browser serves most tests, and goes "home" to each test's page. */
class ChromiumDriverTest {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);
  private static final String LOG =
      "<p id=log>idle</p><script>const say = text => { log.textContent = text; }</script>";

  @TempDir static Path folder;
  private static Site site;
  private static ChromiumDriver driver;

  /** Not in a BeforeAll, where a skip would go unreported. One browser serves all tests. */
  @BeforeEach
  void start() throws IOException {
    Installed.requireProgram("chromium");
    if (driver == null) {
      site = new Site();
      driver = new ChromiumDriver(site.serve("/", ""), settings("shared"));
    }
  }

  @AfterAll
  static void stop() {
    if (driver != null) {
      driver.close();
      site.close();
    }
  }

  private static ChromiumDriver.Settings settings(String profile) {
    return new ChromiumDriver.Settings(folder.resolve(profile), true, 7, System.getenv());
  }

  private static void open(String html) {
    String mark = UUID.randomUUID().toString();
    site.serve("/", LOG + html + "<p>" + mark);
    driver.read();
    driver.perform(Action.Key.HOME);
    find(mark);
  }

  private static Optional<Node> find(Screen screen, String name) {
    return screen.nodes().stream()
        .filter(node -> node.view().ownLabel().equals(name) || node.view().hint().equals(name))
        .findFirst();
  }

  private static Node find(String name) {
    Polling.until(TIMEOUT, () -> find(driver.read(), name).isPresent());
    Screen screen = driver.read();
    return find(screen, name)
        .orElseThrow(
            () -> new AssertionError(name + " is not in: " + screen.nodes().get(0).label()));
  }

  private static void tap(Node node) {
    driver.perform(new Action.Tap(node, Point.centerOf(node.bounds())));
  }

  private static void tap(String name) {
    tap(find(name));
  }

  @ParameterizedTest
  @CsvSource({
    "<a href=/other>It</a>, PAGE",
    "<nav><a href=/other>It</a></nav>, SECTION",
    "<button role=tab>It</button>, SECTION",
    "<a href=https://example.invalid/>It</a>, OUTSIDE",
    "<a href=mailto:me@example.invalid>It</a>, OUTSIDE",
    "<a href=/report download>It</a>, OUTSIDE",
    "<a href=/logout>It</a>, CHANGE",
    "<a href=/other data-method=post>It</a>, CHANGE",
    "<div class=theme-chooser><a href=#dark>It</a></div>, CHANGE",
    "<form><button>It</button></form>, CHANGE",
    "<a href=#>It</a>, UNKNOWN",
    "<button>It</button>, UNKNOWN"
  })
  void tellsWhereAControlLeadsWithoutPressingIt(String html, Destination expected) {
    open(html);

    assertThat(driver.destinationOf(find("It"))).isEqualTo(expected);
  }

  @Test
  void anElementWithOnlyAListenerIsAControlAndSoIsEachRowUnderASharedOne() {
    open(
        """
        <div id=card>Harbour <button>Pin</button></div>
        <div id=stops><h2>Stops</h2><ul><li>Quay</li><li>Mill</li><li>Zoo</li></ul></div>
        <p>Timetable</p>
        <script>
          card.addEventListener('click', () => say('card'));
          stops.addEventListener('click', event => say('to ' + event.target.textContent));
          document.body.addEventListener('click', () => {});
        </script>
        """);

    assertThat(find("Timetable").control()).isNull();
    tap(find("Harbour").control());
    find("card");
    tap(find("Zoo").control());
    find("to Zoo");
  }

  @Test
  void relaunchingLoadsThePageAnewEvenIfItAsksToStay() {
    open(
        "<button onclick=\"say('pressed'); onbeforeunload = event => event.preventDefault()\">Go</button>");
    tap("Go");
    assertShows("pressed");

    driver.relaunch(driver.read().packageName());

    assertShows("idle");
  }

  private static void assertShows(String text) {
    assertThat(find(text).is(Trait.HIDDEN)).isFalse();
  }

  private static List<String> hashes(Screen screen) {
    return screen.nodes().stream().map(screen::hash).toList();
  }

  @Test
  void describesAPageInAndroidsTerms() {
    open(
        """
        <button id=send>Send</button> <button aria-label=Close disabled></button>
        <label>Name <input value=Ada></label> <input placeholder=Search autofocus>
        <label><input type=checkbox checked> Milk</label>
        <label><input type=radio style="display:none"> Tea</label>
        <div role=switch aria-checked=false>Sound</div> <input type=range aria-label=Volume>
        <select aria-label=Size><option>Small</select> <img alt=Logo width=20 height=20 src=x>
        <ul><li>Row</ul> <p hidden>Gone</p>""");
    assertThat(
            Stream.of(
                    "Send", "Close", "Name", "Milk", "Tea", "Sound", "Volume", "Size", "Logo",
                    "Row")
                .map(name -> find(name).view().simpleClassName()))
        .containsExactly(
            "Button",
            "ImageButton",
            "EditText",
            "CheckBox",
            "RadioButton",
            "Switch",
            "SeekBar",
            "Spinner",
            "ImageView",
            "TextView");
    assertThat(find("Send").view().resourceId()).isEqualTo("send");
    assertThat(find("Close").is(Trait.DISABLED)).isTrue();
    assertThat(find("Name").view().text()).isEqualTo("Ada");
    assertThat(find("Search").is(Trait.FOCUSED)).isTrue();
    assertThat(find("Milk").is(Trait.CHECKED)).isTrue();
    assertThat(find("Row").row()).isNotNull();
    assertThat(find(driver.read(), "Gone")).isEmpty();
    assertThat(driver.read().packageName()).isEqualTo("web.127.0.0.1");
    assertThat(driver.read().versionCode()).isEqualTo(7);
    tap("Tea");
    assertThat(find("Tea").is(Trait.CHECKED)).isTrue();
  }

  @Test
  void hidesWhatIsCoveredOrOffScreenAndScrollsToIt() {
    open(
        """
        <button>Under</button><div style="position:absolute; inset:0; height:200px"></div>
        <button style="display:block; margin-top:1000px">Far</button>""");
    assertThat(find("Under").is(Trait.HIDDEN)).isTrue();
    assertThat(find("Far").is(Trait.HIDDEN)).isTrue();
    Screen before = driver.read();
    assertThat(before.nodes().get(0).is(Trait.SCROLLABLE)).isTrue();
    driver.perform(new Action.Scroll(before.nodes().get(0), Direction.DOWN));
    assertShows("Far");
    assertThat(hashes(driver.read())).isEqualTo(hashes(before));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "this.textContent = 'Delete'",
        "this.before(Object.assign(this.cloneNode(), {textContent: 'Delete', onmouseover: null}))",
        "cover.showModal()"
      })
  void refusesATapWhenTheTargetChangesAtTheLastMoment(String change) {
    open(
        "<button style='display:block; width:99px; height:40px' onclick=\"say('tapped')\" onmouseover=\""
            + change
            + "\">Keep</button><dialog id=cover></dialog>");
    assertThatThrownBy(() -> tap("Keep")).isInstanceOf(UnsupportedActionException.class);
    assertThat(find(driver.read(), "tapped")).isEmpty();
    driver.perform(new Action.TapAt(new Point(900, 600)));
  }

  @Test
  void refusesARowThatNowShowsAnotherItemButNotOneWhoseClockMovedOn() {
    open(
        """
        <div onclick="say('timer')" onmouseover="this.textContent = 'Eggs 0:59'">Eggs 1:00</div>
        <div onclick="say('row')" onmouseover="this.textContent = 'Boss'">Mum</div>""");
    tap(find("Eggs 1:00").parent());
    assertThatThrownBy(() -> tap(find("Mum").parent()))
        .isInstanceOf(UnsupportedActionException.class);
    assertShows("timer");
    driver.perform(new Action.TapAt(new Point(900, 600)));
  }

  @Test
  void tapsACardAndNotTheButtonAtItsCentre() {
    open(
        """
        <div aria-label=Card role=link onclick="say('card')" style="text-align:center">
        <button onclick="event.stopPropagation(); say('button')">Delete</button></div>""");
    tap("Card");
    assertShows("card");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<input aria-label=Note value='old text'>",
        "<input aria-label=Note type=email value='old'>",
        "<div aria-label=Note role=textbox contenteditable>old <b>text</b></div>",
        "<iframe srcdoc='<textarea aria-label=Note>old</textarea>'></iframe>",
        "<div><template shadowrootmode=open><input aria-label=Note></template></div>"
      })
  void replacesAndSelectsTextInEveryKindOfField(String field) {
    open(field);
    String text = "\"');<b>&é@x";
    driver.perform(new Action.SetText(find("Note"), text, 0, 4));
    assertThat(find("Note").view().text()).isEqualTo(text);
    assertThat(find("Note").is(Trait.FOCUSED)).isTrue();
    driver.perform(Action.Key.BACKSPACE);
    assertThat(find("Note").view().text()).isEqualTo(text.substring(4));
    driver.perform(new Action.SetText(find("Note"), "", 0, 0));
    assertThat(find("Note").view().text()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p>Hi  <b>Al</b> </p>\n <p><br></p><p>Bye 👩‍👩‍👧</p>",
        "Hi <b>Al</b><div><br></div><div>Bye 👩‍👩‍👧</div>",
        "Hi <b>Al</b><br><br>Bye 👩‍👩‍👧",
        "<h1>Hi <b>Al</b></h1><ul><li><br></li><li>Bye 👩‍👩‍👧</li></ul>"
      })
  void changesOneWordOfRichTextAndKeepsTheRest(String html) {
    open(
        "<div aria-label=Note contenteditable oninput=\"say(this.innerHTML.replace(/\\s+/g, ''))\">"
            + html
            + "</div>");
    assertThat(find("Note").view().text()).isEqualTo("Hi Al\n\nBye 👩‍👩‍👧");
    driver.perform(new Action.SetText(find("Note"), "Hi Jo\n\nBye 👩‍👩‍👧", 5, 5));
    assertThat(find("Note").view().text()).isEqualTo("Hi Jo\n\nBye 👩‍👩‍👧");
    assertThat(driver.read().nodes()).anyMatch(node -> node.view().text().contains("<b>Jo</b>"));
  }

  @ParameterizedTest
  @CsvSource({
    "number, NUMBER, -2.5",
    "date, DATE, 2001-02-03",
    "time, TIME, 09:30",
    "tel, PHONE, +44"
  })
  void tellsWhatAFieldTakesAndFillsIt(String type, InputType.Kind kind, String value) {
    open("<input aria-label=Note oninput='say(`got ${value}`)' type=" + type + ">");
    assertThat(driver.inputTypeOf(find("Note")).kind()).isEqualTo(kind);
    driver.perform(new Action.SetText(find("Note"), value, value.length(), value.length()));
    assertShows("got " + value);
  }

  @Test
  void aDeletedHeadingLeavesTheNextParagraphAsItWas() {
    open(
        "<div aria-label=Note contenteditable oninput='say(this.innerHTML)'><p>A</p><h1>Up</h1><p>Down</p></div>");
    driver.perform(new Action.SetText(find("Note"), "A\nDown", 2, 2));
    assertThat(driver.read().nodes())
        .anyMatch(node -> node.view().text().equals("<p>A</p><p>Down</p>"));
  }

  @Test
  void typesAPasswordAndNeverReadsItEvenWhenThePageShowsIt() {
    open(
        """
        <form onsubmit="say(pin.value === 'hunter2' ? 'right' : 'wrong'); return false">
        <input id=pin type=password aria-label=Password value=hunter></form>
        <button onclick="pin.type = 'text'">Show</button>""");
    tap("Show");
    driver.perform(new Action.Append(find("Password"), "2"));
    assertThat(find("Password").is(Trait.PASSWORD)).isTrue();
    assertThat(driver.read().nodes()).noneMatch(node -> node.view().toString().contains("hunter"));
    driver.perform(Action.Key.ENTER);
    assertShows("right");
  }

  @Test
  void choosesFromADropDownAndSetsASlider() {
    open(
        """
        <select aria-label=Size onchange="say('size ' + value)"><option>Small<option>Large</select>
        <input type=range aria-label=Volume max=10 onchange="say('volume ' + value)">""");
    tap("Size");
    tap("Large");
    assertShows("size Large");
    driver.perform(new Action.SetSlider(find("Volume"), 0.8));
    assertShows("volume 8");
  }

  @Test
  void saysWhereASliderStandsThatDidNotTakeItsValue() {
    open("<input type=range aria-label=Heat oninput=\"value = Math.min(value, 60)\">");
    assertThatThrownBy(() -> driver.perform(new Action.SetSlider(find("Heat"), 0.9)))
        .hasMessageContaining("60 percent");
  }

  @Test
  void passesGesturesToThePageAndNeverClicksOnALongPress() {
    open(
        """
        <button oncontextmenu="say('menu'); return false">Row</button>
        <button onclick="say('clicked')">Plain</button>
        <div style="height:500px" onmouseup="say('dropped ' + event.x)"
          onwheel="say(`wheel ${event.ctrlKey} ${Math.sign(event.deltaY)}`); return false"></div>""");
    Node row = find("Row");
    driver.perform(new Action.LongPress(row, Point.centerOf(row.bounds())));
    Point plain = Point.centerOf(find("Plain").bounds());
    assertThatThrownBy(() -> driver.perform(new Action.LongPressAt(plain)))
        .isInstanceOf(UnsupportedActionException.class);
    assertShows("menu");
    driver.perform(new Action.Drag(new Point(100, 300), new Point(250, 300)));
    assertShows("dropped 250");
    driver.perform(new Action.Swipe(new Point(100, 400), new Point(100, 200)));
    assertShows("wheel false 1");
    driver.perform(new Action.Pinch(new Point(100, 300), true));
    assertShows("wheel true -1");
  }

  @Test
  void leavesDialogsToTheUser() {
    open(
        """
        <button onclick="say('said ' + confirm('Erase it all?'))">Erase</button>
        <button onclick="say('hello ' + prompt('Who?', 'nobody'))">Ask</button>""");
    tap("Erase");
    assertShows("Erase it all?");
    assertThatThrownBy(() -> driver.perform(Action.Key.ENTER)).hasMessageContaining("dialog");
    tap("Cancel");
    assertShows("said false");
    tap("Erase");
    tap("OK");
    assertShows("said true");
    tap("Ask");
    driver.perform(new Action.SetText(find("nobody"), "Ada", 3, 3));
    tap("OK");
    assertShows("hello Ada");
  }

  @Test
  void asksBeforeLeavingAPageWithUnsavedWork() {
    site.serve("/next", "Arrived");
    open("<a href=/next>Away</a><script>onbeforeunload = event => event.preventDefault()</script>");
    tap("Away");
    tap("Cancel");
    tap("Away");
    tap("Leave");
    assertShows("Arrived");
  }

  @Test
  void followsALinkIntoANewTabAndComesBack() {
    site.serve("/tab", "<script>alert('Welcome')</script>Second tab");
    open("<a href=/tab target=_blank>More</a>");
    tap("More");
    assertShows("Welcome");
    tap("OK");
    assertShows("Second tab");
    driver.perform(Action.Key.BACK);
    assertShows("More");
  }

  @Test
  void drawsAnOverlayThatIsTextAndIsNeitherReadNorInTheWay() {
    open("<button onclick=\"say('tapped')\">Go</button>");
    Bounds button = find("Go").bounds();
    List<String> hashes = hashes(driver.read());
    byte[] bare = driver.screenshot();
    var mark = new Overlay.Mark("<img src=x onerror=say('ran')>", button);
    driver.show(new Overlay(Overlay.Style.GRID, List.of(mark)));
    assertThat(driver.screenshot()).isNotEqualTo(bare);
    assertThat(hashes(driver.read())).isEqualTo(hashes);
    tap("Go");
    assertShows("tapped");
  }

  @Test
  void aSecondRunKeepsLoginsAndHashesAndNoRunLeavesAProcess() {
    String url =
        site.serve(
            "/login",
            """
            <button>Go</button><p id=who></p><script>
            document.querySelector('button').id = 'b' + Date.now();
            who.textContent = localStorage.user ?? 'stranger'; localStorage.user = 'Ada'</script>""");
    List<String> hashes = new ArrayList<>();
    for (String expected : List.of("stranger", "Ada")) {
      Set<ProcessHandle> others = ProcessHandle.current().children().collect(toSet());
      try (var run = new ChromiumDriver(url, settings("login"))) {
        Screen screen = run.read();
        assertThat(find(screen, expected)).isPresent();
        hashes.add(screen.hash(find(screen, "Go").orElseThrow()));
      }
      assertThat(ProcessHandle.current().children()).isSubsetOf(others);
    }
    assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
  }

  @Test
  void saysWhyItCannotStart() {
    String url = site.serve("/any", "");
    assertThatThrownBy(() -> new ChromiumDriver("javascript:1", settings("other")))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> new ChromiumDriver(url, settings("shared")))
        .hasMessageContaining("another sayso command");
    assertThatThrownBy(() -> new ChromiumDriver(folder.toUri() + "missing.html", settings("other")))
        .hasMessageContaining("ERR_FILE_NOT_FOUND");
    var broken =
        new ChromiumDriver.Settings(
            folder.resolve("other"), true, 0, Map.of("SAYSO_CHROMIUM", "/bin/false"));
    assertThatThrownBy(() -> new ChromiumDriver(url, broken)).hasMessageContaining("didn't start");
  }

  @ParameterizedTest
  @CsvSource({
    "www.my-site.org, web.my_site.org",
    "'', web.local",
    "[::1], web.___1_",
    "a..b., web.a.b"
  })
  void makesAValidPackageNameOfAnySite(String host, String expected) {
    assertThat(PackageNames.check(PageScreens.packageName(host))).isEqualTo(expected);
  }
}
