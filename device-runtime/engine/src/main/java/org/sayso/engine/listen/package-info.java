/** The listening loop: from what a recogniser heard to a session, and back to speech. */
@NullMarked
package org.sayso.engine.listen;

import org.jspecify.annotations.NullMarked;
