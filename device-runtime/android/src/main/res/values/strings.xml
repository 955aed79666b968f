<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">Sayso</string>
  <string name="service_description">Lets you work any app by voice. Sayso reads the screen to find what you name, and taps, scrolls and types for you. What it reads stays on this phone unless you choose to share an app.</string>
  <string name="notification">Voice control is on</string>

  <string name="agree">Agree</string>
  <string name="done">Done.</string>
  <string name="failed">That went wrong.</string>
  <string name="remove">Remove</string>
  <string name="remove_named">Remove %1$s</string>
  <string name="removed">Removed.</string>
  <string name="save">Save</string>
  <string name="saved">Saved.</string>
  <string name="stop">Stop</string>
  <string name="up_to_date">Up to date.</string>
  <string name="working">Working…</string>

  <string name="heard">“%1$s”\n%2$s</string>
  <string name="back_to_english">This phone can’t hear that language yet, so Sayso is back in English.</string>
  <string name="trouble_database">Sayso can’t use its database, and goes on without it. %1$s</string>
  <string name="trouble_language">The speech recogniser lacks this language.</string>
  <string name="trouble_microphone">Sayso may not use the microphone. Open Sayso to allow it.</string>
  <string name="trouble_no_recogniser">This phone has no offline recogniser. Open Sayso to choose one.</string>
  <string name="trouble_recogniser">The speech recogniser isn’t answering. Still trying.</string>

  <string name="home_ready">Say the name of any button, or say “help”.</string>
  <string name="home_not_ready">Sayso isn’t listening yet. Finish the set-up first.</string>

  <string name="setup">Set up</string>
  <string name="step_done">%1$s ✓</string>
  <string name="setup_permissions">1. Microphone and calls</string>
  <string name="setup_permissions_why">Sayso needs the microphone to hear you, and the phone permission to answer and end calls. These steps need a hand, once.</string>
  <string name="setup_allow">Allow</string>
  <string name="setup_speech">2. Speech recogniser</string>
  <string name="setup_speech_online">This phone has no offline recogniser. Its online one may send all that it hears, passwords too, to its maker. Sayso uses it only if you agree.</string>
  <string name="setup_service">3. Switch Sayso on</string>
  <string name="setup_service_why">Find Sayso under the downloaded apps, and switch it on.</string>
  <string name="setup_open_accessibility">Open accessibility settings</string>
  <string name="setup_restricted">If Android answers “Restricted setting”: open App info, tap ⋮ at the top, and choose “Allow restricted settings”. Then switch Sayso on.</string>
  <string name="setup_open_app_info">Open app info</string>
  <string name="setup_finished">Sayso is listening. Say “practice”.</string>

  <string name="practice">Practice</string>
  <string name="practice_step">Step %1$d of %2$d</string>
  <string name="practice_tap">To press a button, say its name. Say “begin”.</string>
  <string name="practice_begin">Begin</string>
  <string name="practice_switch">Say “turn on lamp”.</string>
  <string name="practice_lamp">Lamp</string>
  <string name="practice_type">Say “type hello”, and then “next”.</string>
  <string name="practice_greeting">Greeting</string>
  <string name="practice_next">Next</string>
  <string name="practice_type_first">Type something first.</string>
  <string name="practice_numbers">Some buttons have no name. Say “show numbers”, and then the number on the star.</string>
  <string name="practice_wrong_shape">That was the square. Try the star.</string>
  <string name="practice_right">That’s it.</string>
  <string name="practice_end">That’s all you need. You can also say:\n\n“hide numbers”\n“scroll down”\n“go back”\n“open” and the name of an app\n“stop listening” and “start listening”\n“help”</string>
  <string name="practice_finish">Finish</string>

  <string name="listening">Listening</string>
  <string name="spoken_replies">Speak replies</string>
  <string name="wake_phrase">Wake phrase</string>
  <string name="wake_phrase_why">With this on, start each command with “%1$s”. Use it with TalkBack, or near a television.</string>
  <string name="bluetooth_microphone">Bluetooth microphone</string>
  <string name="online_recogniser">Use the online recogniser</string>
  <string name="online_recogniser_why">Only where the phone can’t hear your language offline. All that it hears, passwords too, may then go to the recogniser’s maker.</string>
  <string name="online_recogniser_needed">This phone has no other recogniser. Sayso will hear nothing until someone switches this on again by hand.</string>
  <string name="stop_hearing">Stop hearing me</string>
  <string name="switch_key">Switch</string>
  <string name="switch_key_why">A headset’s button starts listening. So can a switch or any other key.</string>
  <string name="switch_key_choose">Choose a switch</string>
  <string name="switch_key_press">Press your switch now.</string>
  <string name="switch_key_chosen">That switch now starts listening.</string>
  <string name="switch_key_clear">Stop using the switch</string>

  <string name="commands">Taught commands</string>
  <string name="commands_how">To name a button, tap it, and then say “name that button” and your words. To teach several steps, say “record a command”, do them, and say “name it” and your words.</string>
  <string name="commands_export">Export</string>
  <string name="commands_import">Import</string>
  <string name="commands_exported">Commands exported: %1$d.</string>
  <string name="commands_imported">New commands imported: %1$d.</string>
  <string name="commands_phrase">Taps “%1$s” in %2$s.</string>
  <string name="commands_homeless">“%1$s” is gone from %2$s since an update. Teach this again.</string>
  <string name="commands_remove">Remove “%1$s”?</string>
  <plurals name="commands_steps">
    <item quantity="one">Takes %1$d step.</item>
    <item quantity="other">Takes %1$d steps.</item>
  </plurals>

  <string name="learn">Learn an app</string>
  <string name="learn_why">Sayso walks through an app’s menus, so that you can name a setting from anywhere in it. It presses only what seems to lead somewhere. Pick an app, or say “learn this app” inside one.</string>
  <string name="learn_question">Sayso will restart %1$s and explore it for some minutes. Save your work there first. Say “stop” at any time.</string>
  <string name="learn_start">Start</string>
  <string name="learn_progress">Learning. Screens: %1$d. Buttons left: %2$d. Say “stop” to end.</string>

  <string name="languages">Languages</string>
  <string name="languages_installed">On this phone</string>
  <string name="languages_more">To download</string>
  <string name="languages_look">Look for languages</string>
  <string name="languages_in_use">%1$s is in use.</string>
  <string name="languages_use">Use %1$s</string>
  <string name="languages_install">Install %1$s</string>
  <string name="languages_update">Update %1$s</string>
  <string name="languages_switch">From now on Sayso will listen for %1$s.</string>
  <string name="languages_switch_yes">Switch</string>
  <string name="languages_need_a_server">Languages come from a Sayso server. Join one first, under Server.</string>

  <string name="sharing">Sharing</string>
  <string name="sharing_why">Sharing an app’s layout helps everyone’s commands survive its updates. It is off until you turn it on, app by app. Only words that come with the app are sent, and never your own.</string>
  <string name="sharing_waiting">Screens waiting to be sent: %1$d.</string>
  <string name="sharing_apps">Apps</string>
  <string name="sharing_shared">%1$s (shared)</string>
  <string name="sharing_screens">Share its layout</string>
  <string name="sharing_names">Share my names for its buttons</string>
  <string name="sharing_forget">Forget me</string>
  <string name="sharing_forget_question">Turn all sharing off, and have the server erase what this phone sent?</string>
  <string name="sharing_forget_yes">Erase</string>
  <string name="sharing_forgotten">Sharing is off, and the server forgets this phone.</string>
  <string name="preview">What would be sent</string>
  <string name="preview_none">Open the app and come back, to see what would be sent for its screen.</string>
  <string name="preview_intro">For the screen that you saw last in %1$s, version %2$d, language %3$s.</string>
  <string name="preview_no_words">No words, only the layout.</string>
  <string name="preview_words">These words, which come with the app: %1$s.</string>
  <string name="preview_name">A name of yours, as the code %1$s.</string>

  <string name="enrol">Server</string>
  <string name="enrol_why">A Sayso server brings languages, and keeps your commands working when an app updates. Open the invitation link from whoever runs it. Joining shares no screens.</string>
  <string name="enrol_link">Invitation link</string>
  <string name="enrol_join">Join</string>
  <string name="enrol_bad_link">That isn’t an invitation. One starts with sayso://enrol and names a code, a server and a CDN.</string>
  <string name="enrol_question">Trust %1$s to tell Sayso where buttons have moved? %2$s will see which apps you use.</string>
  <string name="enrol_joined">Joined.</string>
  <string name="enrol_member">This phone has joined %1$s.</string>
  <string name="enrol_already">To join another server, first choose “Forget me” under Sharing.</string>
  <string name="enrol_sync">Sync now</string>
  <string name="enrol_synced">Up to date. Screens sent: %1$d.</string>
  <string name="mobile_data">Sync on mobile data too</string>

  <string name="wiki">Wiki</string>
  <string name="wiki_why">Ask your own wiki, such as “where is my drill?” It can be a Sayso wiki server or a simple_wiki.</string>
  <string name="wiki_address">Address</string>
  <string name="wiki_token">Token, if it has one</string>
  <string name="wiki_private">Allow http:// on my private network</string>
  <string name="ask">Ask the wiki</string>
  <string name="ask_question">Question</string>
  <string name="ask_go">Ask</string>
  <string name="ask_answer">Answer</string>
  <string name="ask_source">From: %1$s</string>
  <string name="ask_no_wiki">First give the wiki’s address, in Sayso under Wiki.</string>

  <string name="other_apps">Other apps</string>
  <string name="other_apps_screens">Screens</string>
  <string name="other_apps_screens_why">An app that you allow can read which apps you use, the words on their buttons and rows, and the steps that you taught.</string>
  <string name="other_apps_wiki_why">An assistant that you allow can read pages of your wiki.</string>
  <string name="other_apps_may_read">%1$s may read screens</string>
  <string name="other_apps_may_ask">%1$s may search the wiki</string>
  <string name="other_apps_none">No app has asked.</string>
</resources>
