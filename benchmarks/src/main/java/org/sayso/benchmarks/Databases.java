package org.sayso.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.Supplier;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.session.Session;
import org.sayso.engine.store.DeviceSchema;
import org.sayso.sqlite.JdbcOpener;

/** A Sayso device and a plain database, each in a scratch folder and holding the same screens. */
final class Databases implements AutoCloseable {
  private final Path folder;
  private final Sql plainSql;
  final Device device;
  final PlainVoiceOs plain;

  Databases(int screens) throws IOException {
    folder = Files.createTempDirectory("sayso-benchmark");
    device =
        new Device(folder, new JdbcOpener(), Clock.systemUTC(), warning -> {}, ScreenObserver.NONE);
    plainSql = DeviceSchema.open(new JdbcOpener(), folder.resolve("plain.db"), warning -> {});
    plain = new PlainVoiceOs(plainSql);
    for (int number = 0; number < screens; number++) {
      device.scrape(Screens.inbox(number));
      plain.store(Screens.inbox(number));
    }
  }

  /** A session whose taps change nothing. */
  Session sessionOn(Supplier<Screen> screen) {
    return device.session(
        new Driver() {
          @Override
          public Screen read() {
            return screen.get();
          }

          @Override
          public void perform(Action action) {}

          @Override
          public boolean isLive() {
            return false;
          }
        });
  }

  @Override
  public void close() throws IOException {
    device.close();
    plainSql.close();
    AtomicFiles.deleteTree(folder);
  }
}
