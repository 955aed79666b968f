/** Asks, indexes and serves a wiki. */
@NullMarked
package org.sayso.cli.wiki;

import org.jspecify.annotations.NullMarked;
