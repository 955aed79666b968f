package org.sayso.android.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.content.Context;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;

@RunWith(RobolectricTestRunner.class)
public class InstalledApksIT {
  private static final String APP = "org.example.mail";
  private static final String BUILT = "../engine/src/test/resources/shipped/";

  @Test
  public void anInstalledAppShipsWhatItsBaseAndItsSplitsHold() {
    Context context = RuntimeEnvironment.getApplication();
    var info = new PackageInfo();
    info.packageName = APP;
    info.applicationInfo = new ApplicationInfo();
    info.applicationInfo.packageName = APP;
    info.applicationInfo.sourceDir = BUILT + "mail.apk";
    info.applicationInfo.publicSourceDir = BUILT + "mail.apk";
    info.applicationInfo.splitPublicSourceDirs = new String[] {BUILT + "mail-de.apk"};
    shadowOf(context.getPackageManager()).installPackage(info);
    var apks = new InstalledApks(context);

    assertThat(List.of("Send", "Abschließen", "Ann"))
        .filteredOn(apks.textOf(APP, 1)::hasText)
        .containsExactly("Send", "Abschließen");
    assertThat(apks.textIfRead(APP, 1).hasText("Send")).isTrue();
    assertThat(apks.textOf("org.example.absent", 1).hasText("Send")).isFalse();
  }
}
