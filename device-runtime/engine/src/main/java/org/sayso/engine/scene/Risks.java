package org.sayso.engine.scene;

/** See {@link Scene#safetyOf}. */
public final class Risks {
  private Risks() {}

  public static boolean ofTapping(UiElement control, Scene scene) {
    return scene.safetyOf(control).isRisky();
  }
}
