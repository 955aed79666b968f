/** What the engine asks of a speech recogniser. */
@NullMarked
package org.sayso.engine.speech;

import org.jspecify.annotations.NullMarked;
