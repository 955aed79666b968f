/** Explores an app, and words what was found. */
@NullMarked
package org.sayso.cli.learn;

import org.jspecify.annotations.NullMarked;
