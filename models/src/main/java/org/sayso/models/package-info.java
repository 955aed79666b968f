/** The English sentence encoder, which intents and the wiki share. */
@NullMarked
package org.sayso.models;

import org.jspecify.annotations.NullMarked;
