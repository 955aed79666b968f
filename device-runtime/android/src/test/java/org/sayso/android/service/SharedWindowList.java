package org.sayso.android.service;

import android.accessibilityservice.AccessibilityService;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.List;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAccessibilityService;

/**
 * Sayso's thread reads the windows while the test's replaces them, which the stock list can't bear.
 */
@Implements(AccessibilityService.class)
public class SharedWindowList extends ShadowAccessibilityService {
  private volatile List<AccessibilityWindowInfo> windows = List.of();

  @Override
  public void setWindows(List<AccessibilityWindowInfo> shown) {
    windows = List.copyOf(shown);
  }

  @Implementation
  @Override
  protected List<AccessibilityWindowInfo> getWindows() {
    return windows;
  }
}
