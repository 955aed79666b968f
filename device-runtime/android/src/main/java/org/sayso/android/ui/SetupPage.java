package org.sayso.android.ui;

import android.Manifest;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.net.Uri;
import android.provider.Settings;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.service.SaysoService;
import org.sayso.android.store.UserPreferences;

/** The steps that need a hand, once. Those that are done give way to a tick. */
public final class SetupPage extends Page {
  private static final String[] PERMISSIONS = {
    Manifest.permission.RECORD_AUDIO,
    Manifest.permission.ANSWER_PHONE_CALLS,
    Manifest.permission.READ_PHONE_STATE,
    Manifest.permission.POST_NOTIFICATIONS
  };

  static boolean isDone(Context context) {
    return has(context, Manifest.permission.RECORD_AUDIO)
        && hasRecogniser(context)
        && SaysoService.running().isPresent();
  }

  private static boolean has(Context context, String permission) {
    return context.checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED;
  }

  private static boolean hasRecogniser(Context context) {
    return ApiCompat.hasOnDeviceRecogniser(context)
        || new UserPreferences(context).isOn(UserPreferences.Option.ONLINE_RECOGNISER);
  }

  @Override
  void draw() {
    reloadService();
    if (step(
        R.string.setup_permissions,
        has(this, Manifest.permission.RECORD_AUDIO)
            && has(this, Manifest.permission.ANSWER_PHONE_CALLS))) {
      text(R.string.setup_permissions_why);
      button(R.string.setup_allow, () -> requestPermissions(PERMISSIONS, 0));
    }
    if (step(R.string.setup_speech, hasRecogniser(this))) {
      text(R.string.setup_speech_online);
      button(
          R.string.online_recogniser,
          () -> {
            new UserPreferences(this).set(UserPreferences.Option.ONLINE_RECOGNISER, true);
            redraw();
          });
    }
    if (step(R.string.setup_service, SaysoService.running().isPresent())) {
      text(R.string.setup_service_why);
      button(
          R.string.setup_open_accessibility,
          () -> startActivity(new Intent(Settings.ACTION_ACCESSIBILITY_SETTINGS)));
      if (ApiCompat.restrictsSideloadedApps()) {
        text(R.string.setup_restricted);
        button(R.string.setup_open_app_info, this::openAppInfo);
      }
    }
    if (isDone(this)) {
      text(R.string.setup_finished);
      button(R.string.practice, () -> open(PracticePage.class));
    }
  }

  /** Returns whether the step is still to be done. */
  private boolean step(int title, boolean done) {
    heading(done ? getString(R.string.step_done, getString(title)) : getString(title));
    return !done;
  }

  /** After two refusals Android no longer asks, and only App info can allow it. */
  @Override
  public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
    if (results.length > 0
        && !has(this, Manifest.permission.RECORD_AUDIO)
        && !shouldShowRequestPermissionRationale(Manifest.permission.RECORD_AUDIO)) {
      openAppInfo();
    }
  }

  private void openAppInfo() {
    startActivity(
        new Intent(
            Settings.ACTION_APPLICATION_DETAILS_SETTINGS,
            Uri.fromParts("package", getPackageName(), null)));
  }
}
