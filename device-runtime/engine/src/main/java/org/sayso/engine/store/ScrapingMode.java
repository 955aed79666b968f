package org.sayso.engine.store;

/** How a screen came to be seen. The names are stored. */
public enum ScrapingMode {
  /** The user happened to see it. */
  DYNAMIC,
  /** A crawl of the whole app reached it. */
  LEARN_APP
}
