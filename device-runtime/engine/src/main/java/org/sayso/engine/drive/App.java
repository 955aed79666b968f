package org.sayso.engine.drive;

/** An app that can be opened, and the name that people call it by. */
public record App(String name, String packageName) {}
