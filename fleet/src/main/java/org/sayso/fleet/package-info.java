/**
 * From an app's uploads to its snapshot. {@link org.sayso.fleet.AppAnalysis} runs the steps, which
 * each have a package.
 */
@NullMarked
package org.sayso.fleet;

import org.jspecify.annotations.NullMarked;
