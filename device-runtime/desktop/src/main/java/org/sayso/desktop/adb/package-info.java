/** Drives a connected phone through adb, with uiautomator and input. */
@NullMarked
package org.sayso.desktop.adb;

import org.jspecify.annotations.NullMarked;
