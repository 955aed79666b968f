/** The engine's SQL interface over JDBC. */
@NullMarked
package org.sayso.sqlite;

import org.jspecify.annotations.NullMarked;
