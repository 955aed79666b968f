package org.sayso.engine.voiceos;

import java.util.List;
import java.util.Map;

/**
 * What came of an import.
 *
 * @param carried for each table, the rows that are now in the device database
 * @param leftBehind how many rows are not
 * @param notes a sentence for each kind of row that was left behind or changed
 */
public record ImportReport(Map<String, Integer> carried, int leftBehind, List<String> notes) {}
