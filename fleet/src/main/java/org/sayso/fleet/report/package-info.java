/**
 * What a snapshot says, arranged for people to review in the console or with {@code job report}.
 */
@NullMarked
package org.sayso.fleet.report;

import org.jspecify.annotations.NullMarked;
