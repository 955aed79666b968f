/** The local stack: the whole backend in one process, with its data in one folder. */
@NullMarked
package org.sayso.infra.stack;

import org.jspecify.annotations.NullMarked;
