/** Puts files on the CDN: immutable files first, the manifest last. */
@NullMarked
package org.sayso.publisher;

import org.jspecify.annotations.NullMarked;
