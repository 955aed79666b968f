package org.sayso.core.screen;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether two screens are the same. From the strictest question to the loosest: {@link
 * #isIdenticalTo}, {@link #isUnchangedFrom}, {@link #isSamePageAs} and {@link #likeness}.
 */
public final class ScreenIdentity {
  /** From this likeness on, two visits within one version are to the same screen. */
  public static final double SAME_SCREEN = 0.65;

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern TIME = Pattern.compile("\\d{1,2}(:\\d\\d)+");
  private static final int MAX_CLOCK_LENGTH = "00:00:00 / 00:00:00".length();

  private final Screen screen;
  private @Nullable ScreenFeatures features;
  private @Nullable Set<String> fixedLabels;

  ScreenIdentity(Screen screen) {
    this.screen = screen;
  }

  /** Whether both are the same tree of the same app version. Far quicker than hashing them. */
  public boolean isIdenticalTo(ScreenIdentity other) {
    return screen.versionCode() == other.screen.versionCode()
        && hasSameTree(other, (a, b) -> a.view().equals(b.view()));
  }

  /** Whether all is where it was and says what it said. A ticking clock is no change. */
  public boolean isUnchangedFrom(ScreenIdentity other) {
    return hasSameTree(other, (a, b) -> a.view().equals(b.view()) || isTheSameClock(a, b));
  }

  private boolean hasSameTree(ScreenIdentity other, BiPredicate<Node, Node> sameView) {
    List<Node> theirs = other.screen.nodes();
    return screen.nodes().size() == theirs.size()
        && screen.nodes().stream()
            .allMatch(
                mine -> {
                  Node twin = theirs.get(mine.position());
                  return mine.depth() == twin.depth()
                      && mine.packageName().equals(twin.packageName())
                      && sameView.test(mine, twin);
                });
  }

  /** Only the time may differ: "Pay 5 by 9:00" is not "Pay 50 by 9:00". */
  private static boolean isTheSameClock(Node one, Node other) {
    return isClock(one)
        && isClock(other)
        && TIME.matcher(one.label())
            .replaceAll("")
            .equals(TIME.matcher(other.label()).replaceAll(""));
  }

  private static boolean isClock(Node node) {
    return node.view().hasLabel()
        && node.label().length() <= MAX_CLOCK_LENGTH
        && node.row() == null
        && showsATime(node.label());
  }

  /**
   * Whether both show one page, perhaps scrolled or with a switch flipped. Two people's contact
   * pages are alike, but not the same: the name on them differs.
   */
  public boolean isSamePageAs(ScreenIdentity other) {
    return this == other
        || (fixedLabels().equals(other.fixedLabels()) && likeness(other) >= SAME_SCREEN);
  }

  private Set<String> fixedLabels() {
    if (fixedLabels == null) {
      fixedLabels =
          screen.nodes().stream()
              .filter(node -> !node.is(Trait.HIDDEN) && node.role() != Role.FIELD)
              .filter(node -> node.closest(above -> above.is(Trait.SCROLLABLE)) == null)
              .map(node -> maskNumbers(node.view().ownLabel()))
              .collect(toSet());
    }
    return fixedLabels;
  }

  /** From 0 to 1, across visits, devices, languages and versions of the app. */
  public double likeness(ScreenIdentity other) {
    return features().likeness(other.features());
  }

  /** The page's title, folded and with its numbers masked; empty if it has none. */
  public String title() {
    return features().title();
  }

  private ScreenFeatures features() {
    if (features == null) {
      features = new ScreenFeatures(screen.page());
    }
    return features;
  }

  /** Numbers are counts, times and prices, which change while a page stays the same. */
  public static String maskNumbers(String text) {
    return NUMBER.matcher(text).replaceAll("0");
  }

  public static boolean showsATime(String text) {
    return TIME.matcher(text).find();
  }
}
