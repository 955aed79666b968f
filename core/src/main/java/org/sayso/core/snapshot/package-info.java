/** The formats on the CDN: one SQLite snapshot for each app, and the manifest that lists them. */
@NullMarked
package org.sayso.core.snapshot;

import org.jspecify.annotations.NullMarked;
