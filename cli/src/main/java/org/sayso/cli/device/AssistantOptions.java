package org.sayso.cli.device;

import org.sayso.cli.shell.Context;
import org.sayso.cli.wiki.WikiOptions;
import org.sayso.desktop.platform.DesktopPlatform;
import org.sayso.engine.Device;
import org.sayso.engine.assist.Assistant;
import org.sayso.models.OnnxEncoder;
import picocli.CommandLine.Mixin;

/** What {@code say} and {@code listen} give the assistant to work with. */
final class AssistantOptions {
  @Mixin private final WikiOptions wiki = new WikiOptions();

  Device openDevice(Context context) {
    Device device = context.openDevice();
    Assistant assistant = device.assistant();
    assistant.usePlatform(new DesktopPlatform(context.terminal().environment()));
    // A method reference would load the encoder's classes for every command.
    assistant.useEncoder(() -> OnnxEncoder.ifAvailable());
    assistant.useWiki(() -> wiki.open(context));
    return device;
  }
}
