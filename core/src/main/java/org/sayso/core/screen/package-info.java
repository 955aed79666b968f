/**
 * The one reading of a screen: its tree, each node's role, label, row and control, what is visible,
 * the page in front, and what identifies a screen and its elements. See docs/screens.md.
 */
@NullMarked
package org.sayso.core.screen;

import org.jspecify.annotations.NullMarked;
