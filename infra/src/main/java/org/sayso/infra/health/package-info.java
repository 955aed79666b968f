/** How the pipeline is doing: Prometheus metrics, and the console's health checks. */
@NullMarked
package org.sayso.infra.health;

import org.jspecify.annotations.NullMarked;
