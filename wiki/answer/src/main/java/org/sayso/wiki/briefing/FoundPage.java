package org.sayso.wiki.briefing;

import com.google.gson.JsonObject;
import java.util.List;
import org.sayso.wiki.answer.Source;

/**
 * A page that a search found, whole.
 *
 * @param path the containers that it is in, outermost first
 * @param markdown with its templates expanded
 */
public record FoundPage(
    Source source, JsonObject frontMatter, List<Source> path, String markdown) {}
