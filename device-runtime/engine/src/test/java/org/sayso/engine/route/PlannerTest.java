package org.sayso.engine.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

class PlannerTest {
  private final Planner planner = new Planner(Language.builtIn());
  private final List<OutlineReader> places = new ArrayList<>();
  private final List<Graph.Edge> edges = new ArrayList<>();

  private int garden;
  private int preferences;
  private int units;
  private int tools;

  @BeforeEach
  void mapAGardeningApp() {
    garden =
        page(
            "Garden",
            button("Preferences"),
            button("Tools"),
            button("Start sprinkler"),
            button("Plants"));
    preferences =
        page(
            "Your preferences",
            button("Rainfall units"),
            toggle("Frost warnings", true),
            button("Delete harvest history"));
    units =
        place(
            group(option("Millimetres"), option("Inches"), button("Cancel"), button("OK"))
                .id("parentPanel"));
    tools = page("Toolbox", button("Compost calculator"), button("Moon phases"));
    int plants =
        page(
            "All plants",
            list(row(text("Rosemary")), row(text("Lavender")))
                .ofClass("RecyclerView")
                .id("plants"));
    link(garden, "Preferences", preferences);
    link(preferences, "Rainfall units", units);
    link(garden, "Tools", tools);
    link(garden, "Start sprinkler", page("Sprinkler", button("Pressure gauge"), button("Zones")));
    link(garden, "Plants", plants);
    link(
        plants,
        "Rosemary",
        page("Rosemary", button("Pruning guide").id("pruning"), button("Diary").id("diary")));
  }

  private static Sketch option(String label) {
    return toggle(label, false).ofClass("RadioButton");
  }

  private int page(String title, Sketch... controls) {
    return place(Stream.concat(Stream.of(text(title)), Stream.of(controls)).toArray(Sketch[]::new));
  }

  private int place(Sketch... elements) {
    places.add(new OutlineReader(Sketch.screen(elements)));
    return places.size() - 1;
  }

  private Control control(int place, String label) {
    return places.get(place).outline().controls().stream()
        .filter(control -> control.label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  private void link(int from, String label, int to) {
    edges.add(new Graph.Edge(from, control(from, label).key(), to, 10, 10));
  }

  private AppMap map() {
    Map<Integer, Outline> outlines = new TreeMap<>();
    places.forEach(place -> outlines.put(outlines.size(), place.outline()));
    return new AppMap(List.of(new Graph(outlines, edges)));
  }

  private Optional<Route> plan(int from, String said, String... missing) {
    return planner.plan(
        Words.of(said), Sketch.APP, places.get(from), map(), List.of(), Set.of(missing));
  }

  private Route route(String said) {
    return plan(garden, said).orElseThrow();
  }

  private static List<String> taps(Route route) {
    return route.taps().stream().map(Control::label).toList();
  }

  @Test
  void reachesAnOptionTwoScreensAway() {
    Route route = route("set rainfall units to inches");

    assertThat(taps(route)).containsExactly("Preferences", "Rainfall units", "Inches");
    assertThat(route.sure()).isTrue();
    assertThat(route.whole()).isTrue();
    assertThat(route.risky()).isFalse();
  }

  @Test
  void saysWhichWordsNothingOnTheRouteExplains() {
    assertThat(route("set rainfall units to inches").unaccounted()).isEmpty();
    assertThat(route("set rainfall units to inches in Leeds").unaccounted())
        .containsExactly("leeds");
  }

  @Test
  void takesTheNewValueAndNotTheOld() {
    assertThat(route("change rainfall units from inches to millimetres").goal().label())
        .isEqualTo("Millimetres");
  }

  @ParameterizedTest
  @ValueSource(strings = {"open the moon phase", "moon phaess", "moon phases", "show moonphases"})
  void matchesStemsTyposAndWordsRunTogether(String said) {
    assertThat(taps(route(said))).containsExactly("Tools", "Moon phases");
  }

  @ParameterizedTest
  @CsvSource({
    "frost warnings,ON",
    "enable frost warnings,ON",
    "turn off frost warnings,OFF",
    "no frost warnings,OFF",
    "toggle frost warnings,FLIP"
  })
  void readsWhichWayASwitchShouldGo(String said, DesiredState wanted) {
    assertThat(route(said).desiredState()).isEqualTo(wanted);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "don't turn off frost warnings",
        "are frost warnings off",
        "don't delete harvest history",
        "my neighbour grumbled about the moon",
        "order a pizza"
      })
  void plansNothingForARefusalAQuestionOrUnrelatedTalk(String said) {
    assertThat(plan(garden, said)).isEmpty();
  }

  @Test
  void marksARouteThatEndsInADeletionAsRisky() {
    Route route = route("erase harvest history");

    assertThat(taps(route)).containsExactly("Preferences", "Delete harvest history");
    assertThat(route.risky()).isTrue();
  }

  @Test
  void passesAButtonThatDoesSomethingOnlyIfItWasNamed() {
    assertThat(plan(garden, "open pressure gauge")).isEmpty();
    assertThat(taps(route("start sprinkler pressure gauge")))
        .containsExactly("Start sprinkler", "Pressure gauge");
  }

  @Test
  void picksARowOfContentOnlyIfItWasNamed() {
    assertThat(plan(garden, "open the pruning guide")).isEmpty();
    assertThat(taps(route("open the lavender pruning guide")))
        .containsExactly("Plants", "Lavender", "Pruning guide");
  }

  @Test
  void isUnsureOfARowWhoseNameWasOnlyNearlySaid() {
    assertThat(route("open the rosemary pruning guide").sure()).isTrue();
    assertThat(route("open the rosemory pruning guide").sure()).isFalse();
  }

  @Test
  void isUnsureWhenTwoDialogsHaveTheSameOption() {
    int spacing = place(group(option("Feet"), option("Inches"), option("Yards")).id("parentPanel"));
    int beds = page("Beds", button("Row spacing"), button("Soil"));
    int start = page("Overview", button("Beds"), button("Preferences"));
    link(start, "Beds", beds);
    link(start, "Preferences", preferences);
    link(beds, "Row spacing", spacing);

    assertThat(plan(start, "use inches").orElseThrow().sure()).isFalse();
    assertThat(plan(start, "row spacing inches").orElseThrow().sure()).isTrue();
  }

  @Test
  void goesBackWhenNoPathLeadsOn() {
    Route route = plan(tools, "turn off frost warnings").orElseThrow();

    assertThat(route.legs().get(0).control()).isNull();
    assertThat(taps(route)).containsExactly("Preferences", "Frost warnings");
  }

  @Test
  void prefersAReliablePathToAShorterOneThatMostlyFails() {
    int start = page("Overview", button("Shortcut"), button("Garden"));
    edges.add(new Graph.Edge(start, control(start, "Shortcut").key(), tools, 1, 20));
    link(start, "Garden", garden);

    assertThat(taps(plan(start, "moon phases").orElseThrow()))
        .containsExactly("Garden", "Tools", "Moon phases");
  }

  @Test
  void leavesOutATargetThatTurnedOutToBeMissing() {
    assertThat(plan(garden, "moon phases", control(tools, "Moon phases").key())).isEmpty();
  }

  @Test
  void reachesAScreenAgainWithoutTheControlsToAvoid() {
    Outline start = places.get(garden).outline();
    Predicate<Outline> isUnits = places.get(units).outline()::equals;
    Set<String> avoided = Set.of(control(garden, "Preferences").key());

    assertThat(Planner.reach(isUnits, start, map(), Set.of(), Set.of()).orElseThrow())
        .extracting(leg -> leg.control().label())
        .containsExactly("Preferences", "Rainfall units");
    assertThat(Planner.reach(isUnits, start, map(), Set.of(), avoided)).isEmpty();
  }
}
