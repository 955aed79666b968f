/** Finds what must not be kept of a screen: what stands in fields, codes, cards and passwords. */
@NullMarked
package org.sayso.core.secret;

import org.jspecify.annotations.NullMarked;
