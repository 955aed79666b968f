/**
 * The user's own phrases: teaching them, finding their element again, and moving them between
 * devices.
 */
@NullMarked
package org.sayso.engine.teach;

import org.jspecify.annotations.NullMarked;
