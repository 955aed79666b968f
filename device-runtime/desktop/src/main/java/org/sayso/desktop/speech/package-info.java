/** Offline speech recognition with Vosk, held to what can be said on the screen. */
@NullMarked
package org.sayso.desktop.speech;

import org.jspecify.annotations.NullMarked;
