package org.sayso.infra.console;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.fleet.report.VersionReview;
import org.sayso.fleet.report.VersionSummary;

/** The published apps. Each is worked out anew only after its snapshot has changed. */
final class PublishedApps {
  /** An app's review holds all its screens, and people look at one or two at a time. */
  private static final int REVIEWS_KEPT = 4;

  private record Cached<T>(String sha256, T value) {}

  private final Pipeline pipeline;
  private final Map<String, Cached<List<VersionSummary>>> summaries = new ConcurrentHashMap<>();
  private final Map<String, Cached<List<VersionReview>>> reviews = new LinkedHashMap<>();

  PublishedApps(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  List<VersionSummary> versions(String app, Manifest.Entry entry) {
    Cached<List<VersionSummary>> cached = summaries.get(app);
    if (cached == null || !cached.sha256.equals(entry.sha256())) {
      try {
        cached = new Cached<>(entry.sha256(), VersionSummary.in(pipeline.snapshot(entry)));
      } catch (IOException e) {
        throw new ServiceException("the snapshot of " + app + " can't be read", e);
      }
      summaries.put(app, cached);
    }
    return cached.value;
  }

  /** An app without a snapshot is not looked up, as nothing may tell that somebody uses it. */
  synchronized List<VersionReview> reviews(String app) {
    Cached<List<VersionReview>> cached = reviews.remove(app);
    Manifest.Entry entry = pipeline.manifest().snapshots().get(app);
    if (entry == null) {
      return List.of();
    }
    if (cached == null || !cached.sha256.equals(entry.sha256())) {
      cached =
          new Cached<>(entry.sha256(), VersionReview.all(pipeline.evidence(app), pipeline.k()));
    }
    reviews.put(app, cached);
    if (reviews.size() > REVIEWS_KEPT) {
      reviews.remove(reviews.keySet().iterator().next());
    }
    return cached.value;
  }

  synchronized void veto(String app, String id) {
    pipeline.veto(app, id);
    reviews.remove(app);
  }
}
