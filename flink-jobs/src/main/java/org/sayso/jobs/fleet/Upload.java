package org.sayso.jobs.fleet;

/** A valid scrape, and where Kafka holds it. Public only because Flink's serialiser needs that. */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record Upload(
    String packageName, long versionCode, byte[] scrape, int partition, long offset) {}
