/** The two failures that a user is told about in one line: bad input, and a service that failed. */
@NullMarked
package org.sayso.core.error;

import org.jspecify.annotations.NullMarked;
