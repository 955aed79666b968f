package org.sayso.models.store;

import java.io.IOException;
import java.io.InputStream;

/** Where a model's files come from. */
public sealed interface ModelSource permits Hub, LocalCopy {
  /** The file's bytes from {@code offset} on. */
  InputStream open(Model model, Model.File file, long offset) throws IOException;

  /** The error for a file that could not be read. */
  RuntimeException unreadable(Model model, Model.File file, IOException cause);

  /** The error for a file that is not the pinned one. */
  RuntimeException refused(Model model, Model.File file, String why);
}
