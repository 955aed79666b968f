/** Addresses that a user gives for a service. */
@NullMarked
package org.sayso.core.net;

import org.jspecify.annotations.NullMarked;
