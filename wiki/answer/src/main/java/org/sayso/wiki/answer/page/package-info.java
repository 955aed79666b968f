/** Reads a page's Markdown and front matter into a summary and passages of plain sentences. */
@NullMarked
package org.sayso.wiki.answer.page;

import org.jspecify.annotations.NullMarked;
