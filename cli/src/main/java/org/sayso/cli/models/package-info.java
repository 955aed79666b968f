/** The command that lists, installs and removes pretrained models. */
@NullMarked
package org.sayso.cli.models;

import org.jspecify.annotations.NullMarked;
