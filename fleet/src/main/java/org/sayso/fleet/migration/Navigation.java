package org.sayso.fleet.migration;

import java.util.Optional;
import java.util.Set;
import org.sayso.core.route.Control;
import org.sayso.core.screen.Node;
import org.sayso.fleet.screen.ObservedScreen;

/** What the reported taps say of one version's screens, which it knows by the numbers of places. */
public interface Navigation {
  /** For a version in which nobody reported a tap. */
  Navigation UNKNOWN =
      new Navigation() {
        @Override
        public Optional<Integer> placeOf(ObservedScreen observed) {
          return Optional.empty();
        }

        @Override
        public Set<Integer> leadsTo(ObservedScreen observed, Node node) {
          return Set.of();
        }

        @Override
        public Set<Integer> oneTapFrom(ObservedScreen observed) {
          return Set.of();
        }

        @Override
        public Optional<Control> controlAt(ObservedScreen observed, Node node) {
          return Optional.empty();
        }
      };

  Optional<Integer> placeOf(ObservedScreen observed);

  /** The other places that a tap on the node has opened. Going back to one is not opening it. */
  Set<Integer> leadsTo(ObservedScreen observed, Node node);

  /** The other places that any tap on the screen has led to. */
  Set<Integer> oneTapFrom(ObservedScreen observed);

  /** The node's control as routes know it, if that is published. */
  Optional<Control> controlAt(ObservedScreen observed, Node node);
}
