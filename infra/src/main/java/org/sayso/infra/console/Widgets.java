package org.sayso.infra.console;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sayso.fleet.picture.Markup;

/** The HTML that several views share. */
final class Widgets {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Widgets() {}

  static String page(String title, Markup navigation, Markup main) {
    return new Markup()
        .add(
            """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s · Sayso console</title>
            <link rel="stylesheet" href="%s">
            <a class="skip" href="#main">Skip to the content</a>
            <header><a class="home" href="/">Sayso console</a>%s</header>
            <main id="main">%s</main>
            </html>
            """,
            title, ConsoleServer.STYLE_PATH, navigation, main)
        .toString();
  }

  static Markup link(Query target, boolean current, Object content) {
    return new Markup()
        .add("<a href=\"%s\" aria-current=\"%s\">%s</a> ", target.href(), current, content);
  }

  /** The page comes back with the focus on what was chosen, so that Tab goes on from there. */
  static String focusIf(boolean chosen, Query asked) {
    return chosen && !asked.get("item").isEmpty() ? " autofocus" : "";
  }

  /** A list to choose from, beside what is chosen. */
  static <T> Markup chooser(
      String label,
      Query here,
      Query asked,
      List<T> items,
      Function<T, Markup> name,
      Function<T, Markup> detail) {
    int chosen = asked.index("item", items.size());
    var list = new Markup();
    for (int i = 0; i < items.size(); i++) {
      list.add(
          "<a href=\"%s\" aria-current=\"%s\"%s>%s</a>\n",
          here.with("item", i).href(),
          i == chosen,
          focusIf(i == chosen, asked),
          name.apply(items.get(i)));
    }
    return new Markup()
        .add(
            "<div class=\"chooser\"><a class=\"skip\" href=\"#chosen\">Skip the list</a><nav aria-label=\"%s\">%s</nav><section id=\"chosen\">%s</section></div>\n",
            label, list, detail.apply(items.get(chosen)));
  }

  static Markup table(Markup rows, String... headings) {
    var html = new Markup().add("<table><thead><tr>");
    Stream.of(headings).forEach(heading -> html.add("<th scope=\"col\">%s", heading));
    return html.add("<tbody>\n%s</table>\n", rows);
  }

  static Markup note(String text) {
    return new Markup().add("<p class=\"note\">%s</p>\n", text);
  }

  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  static String time(Instant instant) {
    return MINUTE.format(instant);
  }
}
