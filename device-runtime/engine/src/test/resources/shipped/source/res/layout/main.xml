<?xml version="1.0" encoding="utf-8"?>
<net.widgets.FancyLayout xmlns:android="http://schemas.android.com/apk/res/android">
  <Button android:id="@+id/send" android:text="Spelt out in the layout" />
</net.widgets.FancyLayout>
