/**
 * One language's words for controlling a screen, read from .ava files. No command word is in Java.
 */
@NullMarked
package org.sayso.engine.language;

import org.jspecify.annotations.NullMarked;
