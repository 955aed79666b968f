<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    android:versionCode="1" package="org.example.mail">
  <uses-sdk android:minSdkVersion="26" />
  <application android:label="@string/name" />
</manifest>
