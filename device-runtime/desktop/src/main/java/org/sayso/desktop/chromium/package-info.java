/** Drives a page in Chromium, and shows it to the engine as if it were an Android app. */
@NullMarked
package org.sayso.desktop.chromium;

import org.jspecify.annotations.NullMarked;
