/** Go's text/template, as far as wiki pages use it. A fault costs only the action that it is in. */
@NullMarked
package org.sayso.wiki.template;

import org.jspecify.annotations.NullMarked;
