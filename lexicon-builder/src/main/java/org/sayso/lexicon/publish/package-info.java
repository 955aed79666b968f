/** Puts files on the CDN: immutable files first, the manifest last. */
@NullMarked
package org.sayso.lexicon.publish;

import org.jspecify.annotations.NullMarked;
