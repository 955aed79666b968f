/** The sayso command's entry point, and the list of its subcommands. */
@NullMarked
package org.sayso.cli;

import org.jspecify.annotations.NullMarked;
