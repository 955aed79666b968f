package org.sayso.android.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.robolectric.Shadows.shadowOf;

import android.accessibilityservice.AccessibilityService;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Vibrator;
import android.provider.AlarmClock;
import android.text.InputFilter;
import android.text.InputType;
import android.text.Spanned;
import android.text.style.UnderlineSpan;
import android.view.KeyEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.widget.ArrayAdapter;
import android.widget.Button;
import android.widget.EditText;
import android.widget.ListView;
import android.widget.TextView;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.ShadowAccessibilityService;
import org.sayso.android.drive.DisplayCache;
import org.sayso.android.drive.ManualTaps;
import org.sayso.android.drive.PhoneDriver;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.language.Language;
import org.sayso.engine.store.TaughtPhrase;

@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class CommandsIT {
  @Rule public final TestPhone phone = new TestPhone();
  private final Views views = new Views();

  @Test
  public void aPhraseClicksAButtonTypesInAFieldAndScrollsAList() {
    EditText subject = Views.field("Subject");
    var list = new ListView(phone.context());
    list.setAdapter(
        new ArrayAdapter<>(
            phone.context(),
            android.R.layout.simple_list_item_1,
            IntStream.range(0, 60).mapToObj(row -> "Letter " + row).toList()));
    phone.show(Views.column(views.button("Inbox"), views.button("Drafts"), subject, list));
    phone.start();

    phone.say("tap drafts");
    phone.say("type see you soon into subject");
    phone.say("scroll down");

    assertThat(views.clicks).containsExactly("Drafts");
    assertThat(subject.getText().toString()).isEqualToIgnoringCase("see you soon");
    phone.await(() -> list.getFirstVisiblePosition() > 3);
    assertThat(shadowOf(phone.system(Vibrator.class)).getPattern()).isNotEmpty();
  }

  @Test
  public void aPasswordIsTypedInPartsAndNeverShown() {
    EditText password = Views.field("Password");
    password.setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_VARIATION_PASSWORD);
    phone.show(Views.column(password));
    password.requestFocus();
    phone.start();

    String shown =
        phone.say("type tulip")
            + phone.say("type harbour")
            + phone.say("backspace")
            + phone.say("walrus");

    assertThat(password.getText().toString()).as(shown).isEqualTo("tulipharbou");
    assertThat(shown).doesNotContain("tulip", "harbou", "walrus");
    password.setText("by hand");
    assertThat(phone.say("type more")).isEqualTo("Clear the field first.");
  }

  @Test
  public void theSystemsButtonsGesturesAndAppsAreReached() {
    phone.show(Views.column(views.button("Inbox")));
    phone.start();

    phone.say("go back");
    phone.say("open postbox");
    phone.mutter("swipe left");
    phone.await(() -> !shadowOf(phone.service()).getGesturesDispatched().isEmpty());
    ShadowAccessibilityService.GestureDispatch swipe =
        shadowOf(phone.service()).getGesturesDispatched().get(0);
    swipe.callback().onCompleted(swipe.description());

    assertThat(shadowOf(phone.service()).getGlobalActionsPerformed())
        .containsExactly(AccessibilityService.GLOBAL_ACTION_BACK);
    assertThat(shadowOf(phone.context()).getNextStartedActivity().getComponent().getPackageName())
        .isEqualTo(TestPhone.APP);
    float[] path = swipe.description().getStroke(0).getPath().approximate(1);
    assertThat(path[1])
        .as("the finger starts to the right of where it ends")
        .isGreaterThan(path[path.length - 2]);
  }

  @Test
  public void timersAlarmsVolumeAndMediaGoToThePlatform() {
    phone.show(Views.column(views.button("Inbox")));
    phone.start();
    AudioManager audio = phone.system(AudioManager.class);

    phone.say("set a timer for five minutes");
    Intent timer = shadowOf(phone.context()).getNextStartedActivity();
    phone.say("wake me up at 6:45 am");
    Intent alarm = shadowOf(phone.context()).getNextStartedActivity();
    phone.say("remind me to water the plants in two hours");
    Intent reminder = shadowOf(phone.context()).getNextStartedActivity();
    phone.say("set the volume to 100 percent");
    phone.say("pause the music");

    assertThat(timer.getIntExtra(AlarmClock.EXTRA_LENGTH, 0)).isEqualTo(300);
    assertThat(
            List.of(
                alarm.getIntExtra(AlarmClock.EXTRA_HOUR, 0),
                alarm.getIntExtra(AlarmClock.EXTRA_MINUTES, 0)))
        .containsExactly(6, 45);
    assertThat(reminder.getStringExtra(AlarmClock.EXTRA_MESSAGE)).contains("water the plants");
    assertThat(audio.getStreamVolume(AudioManager.STREAM_MUSIC))
        .isEqualTo(audio.getStreamMaxVolume(AudioManager.STREAM_MUSIC));
    assertThat(shadowOf(audio).getDispatchedMediaKeyEvents())
        .extracting(KeyEvent::getKeyCode)
        .containsOnly(KeyEvent.KEYCODE_MEDIA_PAUSE);
  }

  @Test
  public void aTaughtPhraseSurvivesARestartOfTheService() {
    phone.show(views.sample("v1/contact.xml"));
    phone.start();
    phone.say("compose");
    assertThat(phone.say("name that button write to mum")).contains("write to mum");

    phone.stop();
    phone.start();
    phone.say("write to mum");

    assertThat(views.clicks).containsExactly("Compose", "Compose");
  }

  @Test
  public void aTapByHandCanBeNamed() {
    phone.show(views.sample("v1/contact.xml"));
    phone.start();
    phone.say("help");
    var click = AccessibilityEvent.obtain(AccessibilityEvent.TYPE_VIEW_CLICKED);
    click.setPackageName(TestPhone.APP);
    click.setClassName(Button.class.getName());
    click.getText().add("Compose");

    phone.service().onAccessibilityEvent(click);
    phone.pass(Duration.ofSeconds(1));
    phone.say("help");
    phone.say("name that button write to mum");

    assertThat(phone.home().<List<TaughtPhrase>>withDevice(device -> device.phrases().list()))
        .extracting(TaughtPhrase::label)
        .containsExactly("Compose");
  }

  @Test
  public void aTapWhoseButtonCannotBeToldDoesNotGetAnEarlierOneNamed() {
    phone.show(views.sample("v1/contact.xml"));
    phone.start();
    phone.say("compose");
    phone.pass(Duration.ofSeconds(1));

    phone
        .service()
        .onAccessibilityEvent(AccessibilityEvent.obtain(AccessibilityEvent.TYPE_VIEW_CLICKED));

    assertThat(phone.say("name that button menu"))
        .isEqualTo(PhonePhrase.SAY_TAP_FIRST.in(Language.builtIn()));
  }

  @Test
  public void aScreenHashesTheSameLiveAndAsADump() {
    Button hidden = views.button("Hidden");
    hidden.setAlpha(0);
    Button disabled = views.button("Menü öffnen");
    disabled.setEnabled(false);
    disabled.setContentDescription("");
    disabled.setId(android.R.id.button1);
    var note = new TextView(phone.context());
    note.setText("long ".repeat(30));
    String dump =
        """
        <hierarchy rotation="0">
          <node index="0" text="" class="android.widget.LinearLayout" package="org.sayso.postbox" enabled="true">
            <node index="1" text="Menü öffnen" resource-id="android:id/button1" class="android.widget.Button" content-desc="" clickable="true" enabled="false"/>
            <node index="2" text="" class="android.widget.LinearLayout" enabled="true">
              <node index="0" text="Subject" class="android.widget.EditText" clickable="true" enabled="true"/>
              <node index="1" text="%s" class="android.widget.TextView" clickable="false" enabled="true"/>
            </node>
          </node>
        </hierarchy>"""
            .formatted(note.getText());
    phone.install(TestPhone.APP, "Postbox", 42);
    phone.start();

    assertThat(
            hashesLive(Views.column(hidden, disabled, Views.column(Views.field("Subject"), note))))
        .isEqualTo(ScreenFiles.parse(dump, 42).hashes());
    assertThat(hashesLive(views.sample("v2/contact.xml")))
        .isEqualTo(
            ScreenFiles.read(Backend.SAMPLES.resolve("postbox/v2/contact.xml"), 42).hashes());
  }

  private List<String> hashesLive(View content) {
    phone.show(content);
    phone.say("help");
    Screen live = SaysoService.running().orElseThrow().lastScreenOf(TestPhone.APP).orElseThrow();
    return live.hashes();
  }

  @Test
  public void learningEndsOnStopAndObeysNothingElseMeanwhile() {
    phone.show(
        Views.column(
            views.button("Settings"),
            views.button("About"),
            views.button("Help"),
            views.button("Send")));
    phone.start();

    phone.mutter("learn this app");
    phone.await(() -> phone.overlays().size() == 2);
    phone.mutter("send");
    phone.mutter("stop");
    phone.await(() -> phone.bubble().getText().toString().startsWith("Stopped after"));
    phone.say("help me");

    assertThat(phone.overlays()).hasSize(1);
    assertThat(views.clicks).doesNotContain("Send");
  }

  @Test
  public void aRowThatNowShowsAnotherItemIsNotTappedButOneWhoseClockMovedOnIs() {
    var title = new TextView(phone.context());
    title.setText("Eggs 1:00");
    View row = Views.column(title);
    row.setOnClickListener(unused -> views.clicks.add(title.getText().toString()));
    phone.show(Views.column(row));
    phone.start();
    var windows = new DisplayCache(phone.service());
    var driver =
        new PhoneDriver(
            phone.service(),
            windows,
            new ManualTaps(windows),
            unused -> {},
            Language.builtIn(),
            () -> false);
    Node read = phone.offMain(driver::read).nodes().get(1);
    Supplier<Boolean> tap =
        () -> {
          driver.perform(new Action.Tap(read, Point.centerOf(read.bounds())));
          return true;
        };

    title.setText("Eggs 0:59");
    phone.offMain(tap);
    title.setText("Rice 0:59");

    assertThatThrownBy(() -> phone.offMain(tap))
        .hasCauseInstanceOf(UnsupportedActionException.class);
    assertThat(views.clicks).containsExactly("Eggs 0:59");
  }

  @Test
  public void aNumberFieldGetsDigitsAndACutTextIsReported() {
    EditText seats = Views.field("Seats");
    seats.setInputType(InputType.TYPE_CLASS_NUMBER);
    EditText plate = Views.field("Plate");
    plate.setFilters(new InputFilter[] {new InputFilter.LengthFilter(3)});
    phone.show(Views.column(seats, plate));
    phone.start();

    assertThat(phone.say("type forty two into seats")).isEqualTo("42");
    assertThat(phone.say("type abcdef into plate")).endsWith("It shows: abc");
  }

  @Test
  public void replacingAWordKeepsTheOtherLinesAndTheirStyles() {
    EditText letter = Views.field("Letter");
    letter.setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_MULTI_LINE);
    letter.setText("Hi Al 😀\n\nBye");
    letter.getText().setSpan(new UnderlineSpan(), 10, 13, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
    phone.show(Views.column(letter));
    phone.start();

    phone.say("replace Al with Joan");

    assertThat(letter.getText().toString()).isEqualTo("Hi Joan 😀\n\nBye");
    assertThat(letter.getText().getSpans(12, 15, UnderlineSpan.class)).hasSize(1);
  }
}
