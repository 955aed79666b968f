/** Runs the backend: as the local stack in one process, or on an operator's own cluster. */
@NullMarked
package org.sayso.infra;

import org.jspecify.annotations.NullMarked;
