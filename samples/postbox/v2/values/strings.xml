<?xml version="1.0" encoding="utf-8"?>
<!-- The words that this version of Postbox ships. Sharing sends no others. -->
<resources>
  <string name="about">About</string>
  <string name="about_postbox">About Postbox</string>
  <string name="attach_a_file">Attach a file</string>
  <string name="call">Call</string>
  <string name="calling">Calling</string>
  <string name="cancel">Cancel</string>
  <string name="contact">Contact</string>
  <string name="contacts">Contacts</string>
  <string name="dark_theme">Dark theme</string>
  <string name="delete_contact">Delete contact</string>
  <string name="font_size">Font size</string>
  <string name="hang_up">Hang up</string>
  <string name="inbox">Inbox</string>
  <string name="large">Large</string>
  <string name="medium">Medium</string>
  <string name="message">Message</string>
  <string name="more_options">More options</string>
  <string name="navigate_up">Navigate up</string>
  <string name="new_message">New message</string>
  <string name="none">None</string>
  <string name="notifications">Notifications</string>
  <string name="ok">OK</string>
  <string name="open_navigation_drawer">Open navigation drawer</string>
  <string name="postbox">Postbox</string>
  <string name="recent_conversations">Recent conversations</string>
  <string name="search">Search</string>
  <string name="send">Send</string>
  <string name="settings">Settings</string>
  <string name="signature">Signature</string>
  <string name="small">Small</string>
  <string name="subject">Subject</string>
  <string name="swipe_to_archive">Swipe to archive</string>
  <string name="text_size">Text size</string>
  <string name="to">To</string>
</resources>
