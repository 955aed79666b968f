/** Tries each way of answering in turn, and gives the first that is sure enough. */
@NullMarked
package org.sayso.wiki.answer.pick;

import org.jspecify.annotations.NullMarked;
