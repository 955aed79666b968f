/** The little that Sayso asks of SQLite, which Android supplies on a phone and JDBC elsewhere. */
@NullMarked
package org.sayso.core.sql;

import org.jspecify.annotations.NullMarked;
