/** Asks the user's own wiki server, which may be Sayso's or a simple_wiki. */
@NullMarked
package org.sayso.wiki.client;

import org.jspecify.annotations.NullMarked;
