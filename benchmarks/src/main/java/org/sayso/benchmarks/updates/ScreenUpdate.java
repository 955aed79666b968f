package org.sayso.benchmarks.updates;

import com.google.common.collect.Iterables;
import java.util.List;
import org.sayso.benchmarks.fit.Example;
import org.sayso.core.match.Choice;
import org.sayso.core.match.Element;
import org.sayso.core.match.ScreenElements;

/** A screen before and after an update, where it is known what became of each element. */
record ScreenUpdate(
    String app, Widget.Drawn before, Widget.Drawn after, ScreenElements old, ScreenElements now) {
  ScreenUpdate(String app, Widget.Drawn before, Widget.Drawn after) {
    this(
        app,
        before,
        after,
        new ScreenElements(before.screen()),
        new ScreenElements(after.screen()));
  }

  boolean isRight(Element was, Element is) {
    return before.keyOf(was.node()).equals(after.keyOf(is.node()));
  }

  /** Whether the element's fate is clear. Two pages' "Search" may be one thing or two. */
  boolean isKnown(Element was) {
    String key = before.keyOf(was.node());
    String ending = key.substring(Math.max(0, key.lastIndexOf('/')));
    return !key.isEmpty()
        && (survives(was)
            || !List.of("", was.node().title()).contains(was.node().rowTitle())
            || after.keys().stream().noneMatch(other -> other.endsWith(ending)));
  }

  boolean survives(Element was) {
    return now.all().stream().anyMatch(is -> isRight(was, is));
  }

  Example example(Choice choice) {
    return Example.of(
        app,
        choice.features(),
        Iterables.indexOf(choice.candidates(), is -> isRight(choice.old(), is)));
  }
}
