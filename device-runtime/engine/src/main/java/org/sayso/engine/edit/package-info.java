/** Edits a field's text as plain values. Nothing here touches a screen. */
@NullMarked
package org.sayso.engine.edit;

import org.jspecify.annotations.NullMarked;
