/** Addresses that a user gives for a service. */
@NullMarked
package org.sayso.engine.net;

import org.jspecify.annotations.NullMarked;
