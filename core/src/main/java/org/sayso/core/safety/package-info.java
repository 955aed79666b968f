/** What is known about a tap before it is made: harmless, risky or neither, and why. */
@NullMarked
package org.sayso.core.safety;

import org.jspecify.annotations.NullMarked;
