package org.sayso.wiki.answer.page;

import java.util.List;

/** The sentences under a heading, free of markup. Outer headings come first in {@code heading}. */
public record Section(String heading, List<String> sentences) {}
