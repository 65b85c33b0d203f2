blueprint:
  name: Aide - results from mail
  description: >-
    Lets a settled result in your mail, such as a job offer, count towards the mood
    in your daily context. Other mail leaves no trace, and no text is kept. Turn on
    the message text in the IMAP integration's options for the best results.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/mail_outcomes.yaml
  input:
    mailbox:
      name: Mailbox
      description: It should be this person's own.
      selector:
        config_entry:
          integration: imap
    entry:
      name: Their Aide entry
      selector:
        config_entry:
          integration: aide

mode: queued
max: 100
# A trace would keep the text of the mail.
trace:
  stored_traces: 0

triggers:
  - trigger: event
    event_type: imap_content
    event_data:
      entry_id: !input mailbox
      initial: true

actions:
  - action: aide.record_signal
    data:
      config_entry_id: !input entry
      # Mail is written by other people, so its tone is never yours.
      category: outcome
      channel: email
      text: >-
        {{ ((trigger.event.data.get('subject') or '') ~ '.\n'
            ~ (trigger.event.data.get('text') or ''))[:2000] }}
