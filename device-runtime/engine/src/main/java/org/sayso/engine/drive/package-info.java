/**
 * How the engine sees a screen and acts on it, whether that is a phone, a browser or a recording.
 */
@NullMarked
package org.sayso.engine.drive;

import org.jspecify.annotations.NullMarked;
