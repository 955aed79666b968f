package org.sayso.android.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.content.IntentFilter;
import android.content.pm.ApplicationInfo;
import android.content.pm.ServiceInfo;
import android.media.AudioManager;
import android.os.UserManager;
import android.telephony.TelephonyManager;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.ShadowLog;
import org.robolectric.shadows.ShadowTelephonyManager;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Overlay;

@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class NeverStrandedIT {
  private static final String SYSTEM_UI = "com.android.systemui";

  @Rule public final TestPhone phone = new TestPhone();
  private final Views views = new Views();

  private View showPinPad() {
    View pad =
        views.keypad(
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "delete_button", "0", "key_enter");
    phone.show(SYSTEM_UI, pad);
    return pad;
  }

  @Test
  public void aLockedPhoneObeysNothingAndStoresNothing() {
    phone.setLocked(true);
    phone.show(Views.column(views.button("Reply")));
    phone.start();

    for (String command :
        List.of("reply", "tap reply", "go home", "open postbox", "set a timer for five minutes")) {
      assertThat(phone.say(command)).isEqualTo("The phone is locked. Say \"unlock\".");
    }
    assertThat(shadowOf(phone.context()).getNextStartedActivity()).isNull();
    phone.say("unlock");

    assertThat(views.clicks).isEmpty();
    assertThat(phone.home().<List<String>>withDevice(Device::appsInUse)).isEmpty();
    assertThat(shadowOf(phone.context()).getNextStartedActivity().getComponent().getClassName())
        .isEqualTo(WakeActivity.class.getName());
  }

  @Test
  public void afterARebootThePinIsEnteredByShuffledNumbers() {
    shadowOf(phone.system(UserManager.class)).setUserUnlocked(false);
    phone.setLocked(true);
    View pad = showPinPad();
    phone.start();

    phone.say("7");
    Set<List<Overlay.Mark>> shuffles = new HashSet<>();
    for (String digit : List.of("7", "7", "0", "3")) {
      phone.await(() -> !phone.marks().isEmpty() && shuffles.add(phone.marks()));
      phone.say(phone.markOn(Views.labelled(pad, digit)));
    }
    phone.say("backspace");
    phone.say("press enter");
    assertThat(views.clicks).containsExactly("7", "7", "0", "3", "delete_button", "key_enter");
    assertThat(phone.home().folder().resolve("device.db")).doesNotExist();

    shadowOf(phone.system(UserManager.class)).setUserUnlocked(true);
    phone.setLocked(false);
    phone.show(Views.column(views.button("Inbox")));
    phone.await(() -> phone.marks().isEmpty());
    phone.say("inbox");
    assertThat(views.clicks).endsWith("Inbox");
  }

  @Test
  public void theEmergencyDiallerWorksWhileLockedAndAsleep() {
    var emergency = new IntentFilter("android.intent.action.DIAL_EMERGENCY");
    phone.addActivity("com.android.phone", emergency);
    shadowOf(phone.context().getPackageManager())
            .getInternalMutablePackageInfo("com.android.phone")
            .applicationInfo
            .flags |=
        ApplicationInfo.FLAG_SYSTEM;
    phone.setLocked(true);
    showPinPad();
    phone.start();
    phone.say("stop listening");

    phone.say("emergency call");
    assertThat(shadowOf(phone.context()).getNextStartedActivity().getComponent().getPackageName())
        .isEqualTo("com.android.phone");
    phone.show("com.android.phone", views.keypad("1", "2 ABC", "3 DEF", "9 WXYZ", "0", "dial"));
    phone.say("nine one one");
    phone.say("112");
    phone.say("call");

    assertThat(views.clicks).containsExactly("9 WXYZ", "1", "1", "1", "1", "2 ABC", "dial");
  }

  @Test
  public void aCallIsAnsweredOnTheSpeakerAndEndedAndTalkInItIsNoCommand() {

    phone.show(
        "com.android.dialer",
        Views.column(views.button("Mute"), views.button("Speaker"), views.button("End call")));
    phone.start();

    ShadowTelephonyManager line =
        shadowOf(phone.service().getSystemService(TelephonyManager.class));
    line.setCallState(TelephonyManager.CALL_STATE_RINGING);

    assertThat(phone.say("answer")).as("through Telecom, as there is no button").isEqualTo("Done.");
    line.setCallState(TelephonyManager.CALL_STATE_OFFHOOK);

    phone.mutter("mute");
    phone.setLocked(true);
    phone.say("hang up");

    assertThat(views.clicks).containsExactly("Speaker", "End call");
  }

  @Test
  public void aQuestionLeftOpenBeforeACallLetsNoTalkThrough() {
    phone.show(
        Views.column(
            views.button("Mute"),
            views.button("Reply"),
            views.button("Reply"),
            views.button("Keypad")));
    phone.start();
    phone.say("tap reply");
    phone.say("stop listening");
    phone.say("start listening");

    phone.system(AudioManager.class).setMode(AudioManager.MODE_IN_CALL);
    phone.mutter("mute");
    phone.say("tap keypad");

    assertThat(views.clicks).containsExactly("Keypad");
  }

  @Test
  public void theScreenStaysOnWhileListeningAndAHeadsetButtonWakesIt() {
    phone.show(Views.column(views.button("Inbox"), views.button("Drafts")));
    phone.start();
    var button = new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_HEADSETHOOK);
    phone.await(this::keepsScreenOn);
    assertThat(phone.service().onKeyEvent(button)).as("the button still pauses music").isFalse();

    phone.say("stop listening");
    assertThat(keepsScreenOn()).isFalse();
    phone.mutter("inbox");
    assertThat(phone.service().onKeyEvent(button)).isTrue();
    phone.await(() -> phone.bubble().getText().toString().equals("Listening."));
    phone.say("drafts");

    assertThat(keepsScreenOn()).isTrue();
    assertThat(views.clicks).containsExactly("Drafts");
    assertThat(phone.service().getForegroundServiceType())
        .isEqualTo(ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE);
  }

  private boolean keepsScreenOn() {
    return (((WindowManager.LayoutParams) phone.overlays().get(0).getLayoutParams()).flags
            & WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON)
        != 0;
  }

  @Test
  public void aCommandThatFailsLeavesTheServiceListening() {
    phone.show(Views.column(views.button("Inbox")));
    phone.start();
    phone.say("inbox");

    assertThat(phone.say("name that button " + "secret ".repeat(40)))
        .isEqualTo("That went wrong. I'm still listening.");
    phone.say("inbox");

    assertThat(views.clicks).containsExactly("Inbox", "Inbox");
    assertThat(ShadowLog.getLogsForTag("Sayso").toString())
        .contains("BadInputException")
        .doesNotContain("secret");
  }

  @Test
  public void aDamagedDatabaseIsKeptAndCommandsStillWork() throws IOException {
    Path database =
        Files.writeString(
            phone.home().folder().resolve("device.db"), "not a database ".repeat(500));
    phone.show(Views.column(views.button("Inbox")));
    phone.start();
    phone.await(() -> phone.bubble().getText().toString().contains("device.db"));

    phone.say("inbox");

    assertThat(views.clicks).containsExactly("Inbox");
    assertThat(database).content().startsWith("not a database");
  }
}
