/** The client of the ingest service. */
@NullMarked
package org.sayso.engine.upload;

import org.jspecify.annotations.NullMarked;
