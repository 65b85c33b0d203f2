blueprint:
  name: Aide - mood from Telegram
  description: >-
    Lets a feeling that you state to your Telegram bot count towards the mood in
    your daily context. No text is kept. A message that you forward to the bot reads
    as your own.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/telegram_mood.yaml
  input:
    telegram_user:
      name: Telegram user id
      description: Only this user's messages count, also in a group.
      selector:
        text:
    entry:
      name: Their Aide entry
      selector:
        config_entry:
          integration: aide

mode: queued
max: 100
# A trace would keep the text of the message.
trace:
  stored_traces: 0
variables:
  telegram_user: !input telegram_user

triggers:
  - trigger: event
    event_type: telegram_text

conditions:
  - "{{ trigger.event.data.get('user_id') | string == telegram_user | string | trim }}"

actions:
  - action: aide.record_signal
    data:
      config_entry_id: !input entry
      category: interaction
      channel: Telegram
      # The dash stops a message that looks like a list from being read as one.
      text: "- {{ trigger.event.data.text }}"
