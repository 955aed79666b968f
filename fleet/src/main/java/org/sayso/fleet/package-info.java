/** Works out an app's snapshot from the distinct screens that were uploaded for it. */
@NullMarked
package org.sayso.fleet;

import org.jspecify.annotations.NullMarked;
