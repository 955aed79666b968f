package org.sayso.wiki.briefing;

import java.util.List;
import org.sayso.wiki.answer.Source;
import org.sayso.wiki.answer.page.FrontMatter;

/**
 * A page that a search found, whole.
 *
 * @param path the containers that it is in, outermost first
 * @param markdown with its templates expanded
 */
public record FoundPage(
    Source source, FrontMatter frontMatter, List<Source> path, String markdown) {}
