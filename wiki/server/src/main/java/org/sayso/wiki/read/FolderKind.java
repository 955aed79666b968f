package org.sayso.wiki.read;

/** How a folder's files are named, and whether their bodies are templates. */
public enum FolderKind {
  /** Obsidian, Hugo or plain: a page is named by its path, and {@code {{…}}} is only text. */
  MARKDOWN,
  /** simple_wiki's data folder: Base32 file names, and Go templates. */
  SIMPLE_WIKI
}
