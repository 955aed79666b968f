package org.sayso.engine.session;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a phone of its own. */
abstract class PhoneTest {
  static final String NO_MATCH = "Nothing on this screen matches.";

  @TempDir Path home;
  Phone phone;

  @BeforeEach
  void switchOn() {
    phone = new Phone(home);
  }

  @AfterEach
  void switchOff() {
    phone.device.close();
  }
}
