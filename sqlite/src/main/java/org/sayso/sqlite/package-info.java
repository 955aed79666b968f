/**
 * The one JDBC wrapper: {@link org.sayso.core.sql.Sql} over SQLite files, and snapshots in memory.
 */
@NullMarked
package org.sayso.sqlite;

import org.jspecify.annotations.NullMarked;
