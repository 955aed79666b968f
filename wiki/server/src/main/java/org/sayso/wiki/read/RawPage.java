package org.sayso.wiki.read;

/**
 * A page's file as it was read.
 *
 * @param path within the wiki's folder, with {@code /} between names; it is the page's key
 * @param stamp changes whenever the file does
 * @param text front matter and body, cut at {@link WikiFolder#MAX_PAGE_BYTES}
 */
public record RawPage(String path, FolderKind kind, String stamp, String text) {}
