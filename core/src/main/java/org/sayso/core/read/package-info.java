/** Reads saved screens and crawls: uiautomator dumps, Appium page source and DroidBot output. */
@NullMarked
package org.sayso.core.read;

import org.jspecify.annotations.NullMarked;
