/** The device database: its schema, the screens that were seen and the phrases that were taught. */
@NullMarked
package org.sayso.engine.store;

import org.jspecify.annotations.NullMarked;
