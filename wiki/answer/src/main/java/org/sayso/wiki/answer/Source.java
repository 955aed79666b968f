package org.sayso.wiki.answer;

/** A page by its identifier and its title. */
public record Source(String page, String title) {}
