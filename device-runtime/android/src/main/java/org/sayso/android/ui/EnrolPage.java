package org.sayso.android.ui;

import android.widget.EditText;
import java.util.Objects;
import org.sayso.android.R;
import org.sayso.android.fleet.Fleet;
import org.sayso.android.fleet.FleetJob;
import org.sayso.android.fleet.Invitation;
import org.sayso.android.store.Choices;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.Address;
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
    fetch(
        () ->
            Invitation.parse(link)
                .orElseThrow(() -> new BadInputException(getString(R.string.enrol_bad_link))),
        invitation ->
            confirm(
                getString(
                    R.string.enrol_question,
                    Address.parse(invitation.server()).host(),
                    Address.parse(invitation.cdn()).host()),
                R.string.agree,
                () ->
                    change(
                        R.string.enrol_joined,
                        () -> {
                          new Fleet(this).enrol(invitation);
                          FleetJob.schedule(this);
                        })));
  }

  private void drawEnrolled(Enrolment enrolment) {
    text(getString(R.string.enrol_member, enrolment.server()));
    toggle(R.string.mobile_data, Choices.Option.MOBILE_DATA);
    var fleet = new Fleet(this);
    button(
        R.string.enrol_sync,
        () ->
            change(
                () -> {
                  int sent = fleet.send().sent();
                  fleet.sync();
                  return getString(R.string.enrol_synced, sent);
                }));
    text(R.string.enrol_already);
  }
}
