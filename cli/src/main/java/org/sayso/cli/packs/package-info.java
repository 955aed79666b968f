/** Installs language packs, and checks and builds their sources. */
@NullMarked
package org.sayso.cli.packs;

import org.jspecify.annotations.NullMarked;
