/**
 * The little that the engine asks of SQLite, which JDBC supplies on a desktop and Android on a
 * phone.
 */
@NullMarked
package org.sayso.engine.sql;

import org.jspecify.annotations.NullMarked;
