package org.sayso.engine.learn;

/** Why a crawl may press a control, or why not. */
sealed interface CrawlDecision permits CrawlDecision.Press, SkipReason {
  /** What a press is expected to show. */
  enum Press implements CrawlDecision {
    PLACE,
    /** Options, of which none may be pressed. */
    CHOICES,
    /** Either options or a further page of settings. */
    SETTING,
    /** The page of one row of a list, which stands for the others. */
    ROW,
    /** Whatever the message was put in front of. */
    PAST_A_NOTICE
  }
}
