/** Works out what became of each element in the next version of the app. */
@NullMarked
package org.sayso.fleet.migration;

import org.jspecify.annotations.NullMarked;
