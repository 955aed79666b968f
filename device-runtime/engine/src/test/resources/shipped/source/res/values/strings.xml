<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
  <string name="name">Mail</string>
  <string name="send">Send</string>
  <string name="escapes">Don\'t say \"no\"\u2026</string>
  <string name="wrapped">
    Mark as
    read
  </string>
  <string name="quoted">"Two  spaces"</string>
  <string name="lines">First\nSecond</string>
  <string name="styled">Save <b>now</b></string>
  <string name="entity">Help &amp; feedback</string>
  <string name="greeting">Hello, <xliff:g id="who">%1$s</xliff:g></string>
  <string name="emoji">Starred 🌟</string>
  <string name="long">設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定設定</string>
  <string-array name="sizes">
    <item>Small</item>
    <item>Large</item>
  </string-array>
  <plurals name="drafts">
    <item quantity="one">One draft</item>
    <item quantity="other">%d drafts</item>
  </plurals>
</resources>
