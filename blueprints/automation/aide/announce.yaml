blueprint:
  name: Aide - announce on a media player
  description: Says reminders and rail alerts aloud, to whoever is in the room.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/announce.yaml
  input:
    player:
      name: Speaker
      selector:
        entity:
          filter:
            domain: media_player
    voice:
      name: Voice
      description: A text-to-speech entity.
      selector:
        entity:
          filter:
            domain: tts
    entry:
      name: Aide entry
      description: Leave it empty for everyone.
      default: ""
      selector:
        config_entry:
          integration: aide
    kinds:
      name: What to announce
      default: [reminder, rail]
      selector:
        select:
          multiple: true
          options:
            - { value: reminder, label: Reminders }
            - { value: rail, label: Rail alerts }
    after:
      name: Not before
      default: "07:00:00"
      selector:
        time:
    before:
      name: Not after
      default: "22:00:00"
      selector:
        time:
    gap:
      name: Time for each announcement
      description: The next one waits this long, so as not to cut it off.
      default: 10
      selector:
        number:
          min: 0
          max: 60
          unit_of_measurement: s

mode: queued
max: 100
variables:
  kinds: !input kinds

triggers:
  - trigger: aide.reminder_due
    id: reminder
    options:
      config_entry_id: !input entry
  - trigger: aide.rail_alert
    id: rail
    options:
      config_entry_id: !input entry

conditions:
  - "{{ trigger.id in kinds }}"
  - condition: time
    after: !input after
    before: !input before

actions:
  - action: tts.speak
    target:
      entity_id: !input voice
    data:
      media_player_entity_id: !input player
      # The opening words keep it text. A title starts with a picture, which is cut.
      message: >-
        {% if trigger.id == 'rail' %}
        Train news: {{ trigger.title.partition(' ')[2] }}.
        {{ trigger.message.splitlines() | join(' ') }}
        {% else %}
        {{ 'Late reminder' if trigger.reason == 'late' else 'Reminder' }}: {{ trigger.text }}
        {% endif %}
  - delay:
      seconds: !input gap
