package org.sayso.jobs.fleet;

/** Where a sighting is sampled. Only within its app is the name unique. */
record Cell(String app, String name) {}
