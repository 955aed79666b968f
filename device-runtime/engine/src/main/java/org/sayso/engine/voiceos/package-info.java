/** Takes over the databases of VoiceOS, versions 1 to 3. */
@NullMarked
package org.sayso.engine.voiceos;

import org.jspecify.annotations.NullMarked;
