/** Sound from the microphone or from files, cut into utterances. */
@NullMarked
package org.sayso.desktop.audio;

import org.jspecify.annotations.NullMarked;
