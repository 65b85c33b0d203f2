blueprint:
  name: Aide - head to a shared place
  description: >-
    Share a place from a maps app to the Home Assistant app, and Aide treats it as
    a trip there. For any car, or none.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/shared_place.yaml
  input:
    person:
      name: Person
      description: Only what this person's phone shares counts.
      selector:
        entity:
          filter:
            domain: person
    entry:
      name: Their Aide entry
      selector:
        config_entry:
          integration: aide

mode: queued
variables:
  person: !input person
  entry: !input entry

triggers:
  - trigger: event
    event_type: mobile_app.share

conditions:
  - "{{ trigger.event.context.user_id == state_attr(person, 'user_id') }}"
  - "{{ trigger.event.data.get('text', '') | regex_replace('https?://\\\\S+') | trim != '' }}"

actions:
  - action: aide.heading_to
    # Maps apps share the name, sometimes an address, and then a link. As one
    # template, so that a name such as "47.7, -122.1" is not read as a list.
    data: >-
      {% set name = trigger.event.data.text | regex_replace('https?://\\S+') | trim %}
      {{ {'config_entry_id': entry, 'destination': name[:255]} }}
