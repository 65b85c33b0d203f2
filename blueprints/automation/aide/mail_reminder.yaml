blueprint:
  name: Aide - reminder from mail
  description: >-
    Turns chosen mail into an item on your list, named after its subject. Aide tags
    it when it is sure, and tells your phone how that went.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/mail_reminder.yaml
  input:
    mailbox:
      name: Mailbox
      selector:
        config_entry:
          integration: imap
    sender:
      name: Sender
      description: An address, or a domain such as @pharmacy.example.
      selector:
        text:
    subject:
      name: Subject contains
      description: Leave it empty for all of that sender's mail.
      default: ""
      selector:
        text:
    when:
      name: When to ring
      description: Such as "tomorrow morning". Without it, only a tag brings the item up.
      default: ""
      selector:
        text:
    tags:
      name: Tags
      description: Such as pharmacy. Leave it empty for Aide to guess from the subject.
      default: []
      selector:
        text:
          multiple: true
    entry:
      name: Aide entry
      selector:
        config_entry:
          integration: aide

mode: queued
max: 100
variables:
  sender: !input sender
  subject: !input subject
  entry: !input entry
  when: !input when
  tags: !input tags

triggers:
  - trigger: event
    event_type: imap_content
    event_data:
      entry_id: !input mailbox
      initial: true

conditions:
  - >-
    {% set wanted = sender | trim | lower %}
    {% set actual = (trigger.event.data.get('sender') or '') | lower %}
    {{ actual == wanted or (wanted.startswith('@') and actual.endswith(wanted)) }}
  - >-
    {% set actual = (trigger.event.data.get('subject') or '') | string | trim %}
    {{ actual != '' and subject | string | lower in actual | lower }}

actions:
  - action: aide.add_reminder
    # As one template, so that a subject such as "1, 2" is not read as a list.
    data: >-
      {{ {'config_entry_id': entry,
          'text': (trigger.event.data.subject | string)[:200],
          'when': when, 'tags': tags, 'auto_tag': true} }}
