/** Runs the jobs to their end, in the same way on the local stack and on a cluster. */
@NullMarked
package org.sayso.infra.batch;

import org.jspecify.annotations.NullMarked;
