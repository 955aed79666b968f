/** The engine's SQL interface over JDBC. */
@NullMarked
package org.sayso.desktop.sqlite;

import org.jspecify.annotations.NullMarked;
