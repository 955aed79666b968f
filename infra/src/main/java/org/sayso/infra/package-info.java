/** What the local stack and a cluster share: starting, stopping and reporting failures. */
@NullMarked
package org.sayso.infra;

import org.jspecify.annotations.NullMarked;
