package org.sayso.android.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.Manifest;
import android.app.Activity;
import android.app.Application;
import android.app.KeyguardManager;
import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.os.Bundle;
import android.os.Looper;
import android.speech.SpeechRecognizer;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityWindowInfo;
import android.widget.TextView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowLog;
import org.robolectric.shadows.ShadowSpeechRecognizer;
import org.robolectric.shadows.ShadowWindowManagerImpl;
import org.robolectric.util.ReflectionHelpers;
import org.sayso.android.R;
import org.sayso.android.store.HomeFolder;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.Point;
import org.sayso.engine.speech.Expectation;

/**
 * The real service over real Views. The test plays the system: it hands over the windows and the
 * recogniser's results, and turns the main loop while the service's own thread works.
 */
final class TestPhone extends ExternalResource {
  static final String APP = "org.sayso.postbox";
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private static final Duration A_FEW_FRAMES = Duration.ofMillis(50);

  private SaysoService service;
  private Activity host;
  private View window;
  private String packageName = APP;

  @Override
  protected void before() {
    shadowOf(context())
        .grantPermissions(
            Manifest.permission.RECORD_AUDIO,
            Manifest.permission.ANSWER_PHONE_CALLS,
            Manifest.permission.READ_PHONE_STATE);
    ShadowSpeechRecognizer.setIsOnDeviceRecognitionAvailable(true);
    install(APP, "Postbox", 1);
  }

  @Override
  protected void after() {
    stop();
  }

  Application context() {
    return RuntimeEnvironment.getApplication();
  }

  HomeFolder home() {
    return new HomeFolder(context());
  }

  <T> T system(Class<T> manager) {
    return context().getSystemService(manager);
  }

  void install(String app, String name, int version) {
    var info = new PackageInfo();
    info.packageName = app;
    info.versionCode = version;
    info.signatures =
        new android.content.pm.Signature[] {new android.content.pm.Signature(name.getBytes(UTF_8))};
    info.applicationInfo = new ApplicationInfo();
    info.applicationInfo.packageName = app;
    info.applicationInfo.nonLocalizedLabel = name;
    shadowOf(context().getPackageManager()).installPackage(info);
    var launcher = new IntentFilter(Intent.ACTION_MAIN);
    launcher.addCategory(Intent.CATEGORY_LAUNCHER);
    addActivity(app, launcher);
  }

  void addActivity(String app, IntentFilter filter) {
    var activity = new ComponentName(app, app + ".Main");
    shadowOf(context().getPackageManager()).addActivityIfNotPresent(activity);
    shadowOf(context().getPackageManager()).addIntentFilterForActivity(activity, filter);
  }

  SaysoService service() {
    return service;
  }

  /** Switches the service on, and returns before it listens. */
  void connect() {
    service = Robolectric.buildService(SaysoService.class).create().get();
    service.onServiceConnected();
  }

  void start() {
    connect();
    await(this::isListening);
  }

  void stop() {
    if (service != null) {
      service.onDestroy();
      service = null;
      await(
          () ->
              Thread.getAllStackTraces().keySet().stream()
                  .noneMatch(thread -> thread.getName().equals("sayso")));
    }
  }

  void show(View content) {
    show(APP, content);
  }

  /** Shows the views as the window of that app. */
  void show(String app, View content) {
    if (host == null) {
      host = Robolectric.buildActivity(Activity.class).setup().get();
    }
    host.setContentView(content);
    showWindow(app, content);
  }

  <T extends Activity> T open(Class<T> page, Intent intent) {
    T activity = Robolectric.buildActivity(page, intent).setup().get();
    showWindow(context().getPackageName(), activity.getWindow().getDecorView());
    return activity;
  }

  void showWindow(String app, View root) {
    packageName = app;
    window = root;
    pass(A_FEW_FRAMES);
    turn();
  }

  View window() {
    return window;
  }

  void setLocked(boolean locked) {
    shadowOf(system(KeyguardManager.class)).setKeyguardLocked(locked);
  }

  boolean isListening() {
    return ShadowSpeechRecognizer.getLatestSpeechRecognizer() != null
        && !recogniser().isDestroyed()
        && recogniser().getLastRecognizerIntent() != null;
  }

  ShadowSpeechRecognizer recogniser() {
    return shadowOf(ShadowSpeechRecognizer.getLatestSpeechRecognizer());
  }

  static Bundle results(String... readings) {
    var results = new Bundle();
    results.putStringArrayList(
        SpeechRecognizer.RESULTS_RECOGNITION, new ArrayList<>(List.of(readings)));
    return results;
  }

  /** Listening may begin before the app's window has been read. */
  void awaitExpecting(String phrase) {
    await(
        () ->
            ReflectionHelpers.<Expectation>getField(parts().speech(), "expected")
                .phrases()
                .contains(phrase));
  }

  private static Phone parts() {
    return ReflectionHelpers.getField(SaysoService.running().orElseThrow(), "phone");
  }

  /** For words that get no reply. */
  void mutter(String... readings) {
    await(this::isListening);
    recogniser().triggerOnResults(results(readings));
  }

  /** Returns what the bubble then shows. */
  String say(String... readings) {
    parts().overlays().say("");
    turn();
    mutter(readings);
    await(() -> bubble().length() > 0);
    return bubble().getText().toString();
  }

  List<View> overlays() {
    return Shadow.<ShadowWindowManagerImpl>extract(system(WindowManager.class)).getViews().stream()
        .filter(
            view ->
                ((WindowManager.LayoutParams) view.getLayoutParams()).type
                    == WindowManager.LayoutParams.TYPE_ACCESSIBILITY_OVERLAY)
        .toList();
  }

  TextView bubble() {
    return overlays().get(0).findViewById(R.id.bubble);
  }

  List<Overlay.Mark> marks() {
    return ReflectionHelpers.<Overlay>getField(
            ((ViewGroup) overlays().get(0)).getChildAt(1), "overlay")
        .marks();
  }

  /** The text of the mark that the overlay draws on the view. */
  String markOn(View view) {
    int[] corner = new int[2];
    view.getLocationOnScreen(corner);
    var middle = new Point(corner[0] + view.getWidth() / 2, corner[1] + view.getHeight() / 2);
    return marks().stream()
        .filter(mark -> middle.isIn(mark.area()))
        .map(Overlay.Mark::text)
        .findFirst()
        .orElse("");
  }

  /** All the text in the window. */
  String text() {
    return Views.all(window)
        .filter(TextView.class::isInstance)
        .map(view -> ((TextView) view).getText())
        .collect(joining("\n"));
  }

  void await(BooleanSupplier condition) {
    Instant limit = Instant.now().plus(PATIENCE);
    for (turn(); !condition.getAsBoolean(); turn()) {
      assertThat(Instant.now())
          .as(() -> "gave up waiting; the log has " + ShadowLog.getLogsForTag("Sayso"))
          .isBefore(limit);
      LockSupport.parkNanos(1_000_000);
    }
  }

  /** Runs work that waits on the main loop, as another process's or a job's would. */
  <T> T offMain(Supplier<T> work) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
    await(result::isDone);
    return result.join();
  }

  void pass(Duration time) {
    shadowOf(Looper.getMainLooper()).idleFor(time);
  }

  private void turn() {
    pass(Duration.ofMillis(1));
    if (service != null
        && window != null
        && window.isAttachedToWindow()
        && overlays().get(0).isAttachedToWindow()) {
      shadowOf(service)
          .setWindows(
              List.of(
                  LentWindow.of(
                      context().getPackageName(),
                      overlays().get(0),
                      AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY),
                  LentWindow.of(packageName, window, AccessibilityWindowInfo.TYPE_APPLICATION)));
      service.onAccessibilityEvent(
          AccessibilityEvent.obtain(AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED));
    }
  }
}
