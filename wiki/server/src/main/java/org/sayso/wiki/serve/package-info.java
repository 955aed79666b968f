/** Serves a wiki's index over gRPC, and to assistants over MCP. */
@NullMarked
package org.sayso.wiki.serve;

import org.jspecify.annotations.NullMarked;
