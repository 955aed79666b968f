package org.sayso.core.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ViewTest {
  private static View field(String text, String description, int traits) {
    return new View("android.widget.EditText", "", text, description, "", Bounds.NONE, 0, traits);
  }

  @Test
  void dropsAPasswordThatTheDescriptionRepeats() {
    assertThat(field("hunter2", "hunter2", Trait.PASSWORD.bit()).ownLabel()).isEmpty();
  }

  @Test
  void keepsADescriptionThatIsNoPassword() {
    assertThat(field("hunter2", "Password", Trait.PASSWORD.bit()).ownLabel()).isEqualTo("Password");
    assertThat(field("Ada", "Ada", 0).description()).isEqualTo("Ada");
  }
}
