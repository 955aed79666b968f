package org.sayso.android.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.app.job.JobInfo;
import android.app.job.JobScheduler;
import android.content.DialogInterface;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.speech.tts.TextToSpeech;
import java.io.IOException;
import java.util.Optional;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.ShadowAlertDialog;
import org.robolectric.shadows.ShadowTextToSpeech;
import org.sayso.android.fleet.FleetJob;
import org.sayso.android.provider.Grants;
import org.sayso.android.provider.SaysoProvider;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.WikiLink;
import org.sayso.android.ui.AskPage;
import org.sayso.android.ui.EnrolPage;
import org.sayso.android.ui.SharedAppPage;
import org.sayso.android.ui.SharingPage;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Outbox;
import org.sayso.engine.share.Sharing;
import org.sayso.wiki.answer.Answer;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.client.Wiki;

/** The phone against real Kafka, Flink, ingest, CDN and wiki. */
@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class BackendIT {
  private static final TemporaryFolder FOLDER = new TemporaryFolder();
  private static Backend backend;

  @Rule public final TestPhone phone = new TestPhone();
  private final Views views = new Views();

  @BeforeClass
  public static void startBackend() throws IOException {
    FOLDER.create();
    backend = new Backend(FOLDER.getRoot().toPath());
  }

  @AfterClass
  public static void stopBackend() {
    backend.close();
    FOLDER.delete();
  }

  private void enrolByLink() throws IOException {
    phone.open(
        EnrolPage.class,
        new Intent(Intent.ACTION_VIEW, Uri.parse(backend.run("invite").string("link"))));
    phone.await(() -> phone.text().contains("Join"));
    phone.say("join");
    agree();
    phone.await(() -> phone.text().contains("This phone has joined"));
  }

  private void agree() {
    phone.await(
        () ->
            ShadowAlertDialog.getLatestAlertDialog() != null
                && ShadowAlertDialog.getLatestAlertDialog().isShowing());
    ShadowAlertDialog.getLatestAlertDialog()
        .getButton(DialogInterface.BUTTON_POSITIVE)
        .performClick();
  }

  @Test
  public void aSnapshotFromThePipelineMigratesATaughtPhrase() throws IOException {
    backend.run("upload", Backend.SAMPLES.resolve("postbox/v1"), "--app-version", 1);
    backend.run("upload", Backend.SAMPLES.resolve("postbox/v2"), "--app-version", 2, "--wait");
    phone.show(views.sample("v1/contact.xml"));
    phone.start();
    phone.say("compose");
    phone.say("name that button write to mum");
    phone.install(TestPhone.APP, "Postbox", 2);
    phone.show(views.sample("v2/contact.xml"));
    phone.say("write to mum");
    assertThat(views.clicks).as("without the snapshot").containsExactly("Compose");

    enrolByLink();
    JobInfo scheduled = phone.system(JobScheduler.class).getAllPendingJobs().get(0);
    assertThat(scheduled.getNetworkType()).isEqualTo(JobInfo.NETWORK_TYPE_UNMETERED);
    FleetJob job = Robolectric.setupService(FleetJob.class);
    assertThat(job.onStartJob(null)).isTrue();
    phone.await(shadowOf(job)::getIsJobFinished);
    phone.show(views.sample("v2/contact.xml"));
    phone.say("write to mum");

    assertThat(shadowOf(job).getIsRescheduleNeeded()).isFalse();
    assertThat(views.clicks).containsExactly("Compose", "New message");
  }

  @Test
  public void aSharedScreenReachesIngestAndForgetMeEndsIt() throws IOException {
    String app = "org.example.notes";
    phone.install(app, "Notes", 1);
    phone.start();
    enrolByLink();
    phone.open(SharedAppPage.class, new Intent().putExtra(Intent.EXTRA_PACKAGE_NAME, app));
    phone.await(() -> phone.text().contains("Share its layout"));
    phone.say("turn on share its layout");
    phone.await(() -> phone.home().withSharing(Sharing::apps).contains(app));
    phone.show(app, Views.column(views.button("New note")));
    phone.await(() -> phone.home().withSharing(sharing -> sharing.outbox().size()) > 0);

    // Ingest acknowledges only what Kafka has stored.
    assertThat(phone.offMain(new HomeFolder(phone.context()).fleet()::send))
        .isEqualTo(new Outbox.Delivery(1, 0));

    phone.open(SharingPage.class, null);
    phone.await(() -> phone.text().contains("Notes (shared)"));
    phone.say("forget me");
    agree();
    phone.await(() -> phone.text().contains("the server forgets this phone"));
    assertThat(phone.home().<Optional<Enrolment>>withSharing(Sharing::enrolment)).isEmpty();
  }

  @Test
  public void theWikiAnswersAQuestionALinkAndAnAssistant() {
    var link = new WikiLink(backend.address("wiki"), "", false);
    link.save(phone.home());
    phone.await(
        () -> {
          try (Wiki wiki = link.open()) {
            return wiki.ask("where is the cordless drill", Subject.NONE)
                .value()
                .filter(Answer::found)
                .isPresent();
          }
        });
    phone.show(Views.column(views.button("Inbox")));
    phone.start();

    String answer = phone.say("where is my cordless drill");
    assertThat(answer).containsIgnoringCase("garage");
    phone.await(() -> ShadowTextToSpeech.getLastTextToSpeechInstance() != null);
    ShadowTextToSpeech voice = shadowOf(ShadowTextToSpeech.getLastTextToSpeechInstance());
    voice.getOnInitListener().onInit(TextToSpeech.SUCCESS);
    phone.await(() -> answer.equals(voice.getLastSpokenText()));

    phone.open(
        AskPage.class,
        new Intent(
            Intent.ACTION_VIEW,
            Uri.parse("wiki://search?query=where%20is%20my%20cordless%20drill")));
    phone.await(() -> phone.text().contains(answer));
    phone.open(
        AskPage.class, new Intent(Intent.ACTION_VIEW, Uri.parse("wiki://search?query=go+home")));
    phone.await(() -> phone.text().contains("Answer"));
    assertThat(shadowOf(phone.service()).getGlobalActionsPerformed())
        .as("a link runs no command")
        .isEmpty();

    SaysoProvider provider = Robolectric.setupContentProvider(SaysoProvider.class);
    shadowOf(provider).setCallingPackage(TestPhone.APP);
    new Grants(phone.context()).set(TestPhone.APP, Grants.Right.WIKI, true);
    try (Cursor context =
        provider.query(
            Uri.parse("content://org.sayso.android.provider/search_wiki?query=drill"),
            null,
            null,
            null,
            null)) {
      assertThat(context.moveToFirst()).isTrue();
      assertThat(context.getString(0)).contains("18 V drill driver");
    }
  }
}
