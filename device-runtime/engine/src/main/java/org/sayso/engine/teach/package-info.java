/** Teaches the user's own phrases, finds their elements again, and exports and imports them. */
@NullMarked
package org.sayso.engine.teach;

import org.jspecify.annotations.NullMarked;
