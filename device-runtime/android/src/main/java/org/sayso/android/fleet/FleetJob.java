package org.sayso.android.fleet;

import android.app.job.JobInfo;
import android.app.job.JobParameters;
import android.app.job.JobScheduler;
import android.app.job.JobService;
import android.content.ComponentName;
import android.content.Context;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.Failures;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.UserPreferences;
import org.sayso.engine.share.Sharing;

/** Uploads and syncs in the background. Android backs off after a failure. */
public final class FleetJob extends JobService {
  private static final int ID = 1;

  /** Snapshots change when an app updates, which is days apart. */
  private static final Duration PERIOD = Duration.ofHours(6);

  /** Leaves a job that is already as chosen alone, since scheduling it anew restarts its period. */
  public static void schedule(Context context) {
    int network =
        new UserPreferences(context).isOn(UserPreferences.Option.MOBILE_DATA)
            ? JobInfo.NETWORK_TYPE_ANY
            : JobInfo.NETWORK_TYPE_UNMETERED;
    JobScheduler scheduler = context.getSystemService(JobScheduler.class);
    JobInfo pending = scheduler.getPendingJob(ID);
    if (pending == null || pending.getNetworkType() != network) {
      scheduler.schedule(
          new JobInfo.Builder(ID, new ComponentName(context, FleetJob.class))
              .setPeriodic(PERIOD.toMillis())
              .setRequiredNetworkType(network)
              .setRequiresBatteryNotLow(true)
              .setPersisted(true)
              .build());
    }
  }

  private volatile @Nullable Thread worker;

  @Override
  public boolean onStartJob(JobParameters job) {
    var home = new HomeFolder(this);
    if (!Sharing.isSetUp(home.folder())) {
      return false;
    }

    var thread =
        new Thread(
            () -> {
              boolean sent = succeeds(home.fleet()::send);
              boolean synced =
                  !Thread.currentThread().isInterrupted() && succeeds(home::syncSnapshots);
              jobFinished(job, !sent || !synced);
            },
            "sayso-fleet");
    worker = thread;
    thread.start();
    return true;
  }

  private static boolean succeeds(Runnable work) {
    try {
      work.run();
      return true;
    } catch (RuntimeException | Error e) {
      Failures.log(e);
      return false;
    }
  }

  /** The network is gone or has become metered. What is unsent stays in the outbox. */
  @Override
  public boolean onStopJob(JobParameters job) {
    Thread thread = worker;
    if (thread != null) {
      thread.interrupt();
    }
    return true;
  }
}
