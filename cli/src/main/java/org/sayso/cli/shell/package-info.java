/** What all commands share: the home folder, output, errors, exit statuses and batches. */
@NullMarked
package org.sayso.cli.shell;

import org.jspecify.annotations.NullMarked;
