package org.sayso.android.ui;

import android.net.Uri;
import android.widget.EditText;
import java.util.Objects;
import java.util.stream.Stream;
import org.sayso.android.R;
import org.sayso.android.fleet.FleetJob;
import org.sayso.android.store.UserPreferences;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.Address;
import org.sayso.engine.fleet.Invitation;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;

/**
 * Joins a fleet. A link only fills the page in: the user has to agree to the hosts that it names.
 */
public final class EnrolPage extends Page {
  @Override
  void draw() {
    load(
        () -> home().withSharing(Sharing::enrolment),
        enrolment -> {
          if (enrolment.isPresent()) {
            drawEnrolled(enrolment.get());
          } else {
            text(R.string.enrol_why);
            EditText link =
                field(
                    R.string.enrol_link,
                    Objects.requireNonNullElse(getIntent().getDataString(), ""));
            button(R.string.enrol_join, () -> join(link.getText().toString()));
          }
        });
  }

  private void join(String link) {
    inBackground(
        () -> parse(link),
        invitation ->
            confirm(
                getString(
                    R.string.enrol_question,
                    Address.parse(invitation.server()).host(),
                    Address.parse(invitation.cdn()).host()),
                R.string.agree,
                () -> change(() -> enrol(invitation))));
  }

  /** Reads {@code sayso://enrol?code=…&server=…&cdn=…}. */
  private Invitation parse(String link) {
    Uri uri = Uri.parse(link.trim());
    if ("sayso".equalsIgnoreCase(uri.getScheme()) && "enrol".equalsIgnoreCase(uri.getHost())) {
      String code = uri.getQueryParameter("code");
      String server = uri.getQueryParameter("server");
      String cdn = uri.getQueryParameter("cdn");
      if (code != null && server != null && cdn != null) {
        Stream.of(server, cdn).forEach(Address::parse);
        return new Invitation(code, server, cdn);
      }
    }
    throw new BadInputException(getString(R.string.enrol_bad_link));
  }

  private String enrol(Invitation invitation) {
    boolean joined = home().fleet().enrol(invitation, /* replace= */ false).isPresent();
    FleetJob.schedule(this);
    return getString(joined ? R.string.enrol_joined : R.string.enrol_already);
  }

  private void drawEnrolled(Enrolment enrolment) {
    text(getString(R.string.enrol_member, enrolment.server()));
    toggle(R.string.mobile_data, UserPreferences.Option.MOBILE_DATA);

    button(
        R.string.enrol_sync,
        () ->
            change(
                () -> {
                  int sent = home().fleet().send().sent();
                  home().syncSnapshots();
                  return getString(R.string.enrol_synced, sent);
                }));
    text(R.string.enrol_already);
  }
}
