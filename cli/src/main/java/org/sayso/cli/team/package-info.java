/** The commands for the data team, and the demo. */
@NullMarked
package org.sayso.cli.team;

import org.jspecify.annotations.NullMarked;
