package org.sayso.wiki.template;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
  private static final Map<String, Object> CONTEXT =
      Map.of("Title", "Drill", "Empty", "", "Map", Map.of("tags", List.of("a", "b", "c"), "n", 3));

  private final List<String> faults = new ArrayList<>();

  private String expand(String source) {
    return Template.expand(
        source, CONTEXT, Map.of("Join", arguments -> String.join("+", arguments)), faults::add);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          {{or .Empty .Title}} {{and .Title .Map.n}}{{.Map.missing.deeper}} => Drill 3
          a {{- /* }} */ -}} b {{- .Title -}} c => abDrillc
          {{if .Empty}}x{{else if eq .Map.n 2 3}}y{{else}}z{{end}}! => y!
          {{range $i, $t := .Map.tags}}{{$i}}{{$t}}{{$.Map.n}} {{end}}. => 0a3 1b3 2c3 .
          {{range .Map.tags}}{{if eq . "a"}}{{continue}}{{end}}{{.}}{{break}}{{end}} => b
          {{range .Empty}}x{{else}}none{{end}} => none
          {{with index .Map "tags"}}{{len .}} {{index . 1}}{{end}} => 3 b
          {{$x := 1}}{{if true}}{{$x = "}}"}}{{end}}{{$x}} => }}
          {{$x := 1}}{{if true}}{{$x := nil}}{{$x}}{{$x = 2}}{{$x}}{{end}}{{$x}} => 21
          {{if false}}{{(}}{{end}}{{or 1 $y}} => 1
          {{.Title | Join "a" (print `b` 1) | printf "%s=%.1f%%%v" "k" 2}} => k=2.0%a+b1+Drill
          {{(index . "Map").n}} {{not (lt .Map.n 10)}} => 3 false
          """)
  void followsGo(String source, String expanded) {
    assertThat(expand(source)).isEqualTo(expanded);
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{Unknown 1}}",
        "{{end}}",
        "{{if .Title}}",
        "{{",
        "{{(}}",
        "{{\"}}",
        "{{$y}}",
        "{{true 1}}",
        "{{}}",
        "{{index .Map.tags 9}}",
        "{{break}}",
        "{{else}}"
      })
  void faultCostsOnlyItsOwnAction(String broken) {
    assertThat(expand("before " + broken + " after {{.Title}}"))
        .startsWith("before ")
        .endsWith(" after Drill");
    assertThat(faults).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{range 1000000}}{{range 1000000}}{{end}}{{end}}",
        "{{$x := \"ab\"}}{{range 99}}{{$x = print $x $x}}{{end}}",
        "{{range 999999}}a long line of text that is written again and again{{end}}"
      })
  void runawayTemplateEnds(String source) {
    assertThat(expand(source + "the rest")).endsWith("the rest");
    assertThat(faults).containsExactly("it runs too long or writes too much");
  }

  @Test
  void deepNestingIsAFault() {
    assertThat(expand("{{if true}}".repeat(5000) + "inside")).isEqualTo("inside");
    assertThat(faults).anyMatch(fault -> fault.contains("nested deeper"));
  }
}
