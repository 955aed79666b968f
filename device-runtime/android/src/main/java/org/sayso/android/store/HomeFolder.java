package org.sayso.android.store;

import android.content.Context;
import android.os.UserManager;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sayso.android.platform.Failures;
import org.sayso.android.platform.InstalledApks;
import org.sayso.core.sql.Sql;
import org.sayso.engine.Device;
import org.sayso.engine.fleet.FleetClient;
import org.sayso.engine.language.Language;
import org.sayso.engine.packs.Languages;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.share.SharingObserver;
import org.sayso.engine.store.DeviceSchema;
import org.sayso.engine.sync.SnapshotSync;
import org.sayso.engine.sync.TrustedCdn;

/** The folder that the engine keeps its files in. Android leaves it out of every backup. */
public final class HomeFolder {
  private final Context context;
  private final Sql.Opener opener = new AndroidSql.FileOpener();

  public HomeFolder(Context context) {
    this.context = context.getApplicationContext();
  }

  /** False from a reboot until the first unlock, while the folder is still encrypted. */
  public boolean isReadable() {
    return context.getSystemService(UserManager.class).isUserUnlocked();
  }

  public Path folder() {
    return context.getNoBackupFilesDir().toPath();
  }

  public Device openDevice() {
    return new Device(
        folder(),
        opener,
        Clock.system(ZoneId.systemDefault()),
        Failures::warn,
        new SharingObserver(
            folder(),
            opener,
            Clock.systemUTC(),
            new InstalledApks(context)::textIfRead,
            Failures::warn));
  }

  public Sql openDatabase() {
    return DeviceSchema.open(opener, folder().resolve("device.db"), Failures::warn);
  }

  public Sharing openSharing() {
    return new Sharing(folder(), opener, Clock.systemUTC());
  }

  public FleetClient fleet() {
    return new FleetClient(folder(), opener, Clock.systemUTC(), UnaryOperator.identity());
  }

  /** Where snapshots and languages come from, once the phone has enrolled. */
  public Optional<TrustedCdn> cdn() {
    return fleet().enrolledCdn().map(fleet()::cdnAt);
  }

  /** Fetches the snapshots of the apps in use, and then throws if any of them failed. */
  public void syncSnapshots() {
    cdn()
        .ifPresent(
            cdn ->
                withDevice(
                        device -> new SnapshotSync(cdn, device.snapshots()).run(device.appsInUse()))
                    .forEach(SnapshotSync.Result::throwIfFailed));
  }

  public <T> T withDevice(Function<Device, T> work) {
    try (Device device = openDevice()) {
      return work.apply(device);
    }
  }

  public <T> T withSharing(Function<Sharing, T> work) {
    try (Sharing sharing = openSharing()) {
      return work.apply(sharing);
    }
  }

  public Languages languages() {
    return new Languages(folder().resolve(".ava"), Failures::warn);
  }

  /** The user's language, or English while the packs can't be read. */
  public Language language() {
    return isReadable() ? languages().active() : Language.builtIn();
  }
}
