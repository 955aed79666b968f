/** Classifies requests, and compiles the built-in intent model. */
@NullMarked
package org.sayso.cli.intent;

import org.jspecify.annotations.NullMarked;
