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
    variables:
      # Most maps apps share the name, sometimes an address, and then a link. Google
      # Maps on Android shares a bare link with the name as its subject, but so does
      # a browser with a page's title. As a mapping, so that a name such as
      # "47.7, -122.1" is not read as a list.
      shared: >-
        {% set data = trigger.event.data %}
        {% set text = (data.get('text') or '') | string %}
        {% set link = text ~ ' ' ~ (data.get('url') or '') %}
        {% set is_map = link is search('(?i)[/.](maps?|waze|openstreetmap|osm)[/.?]') %}
        {% set subject = (data.get('subject') or '') if is_map or '://' not in link else '' %}
        {% set name = text | regex_replace('https?://\\S+') | trim
          or subject | regex_replace('https?://\\S+') | trim %}
        {{ {'destination': name[:255]} }}

conditions:
  - "{{ trigger.event.context.user_id == state_attr(person, 'user_id') }}"
  - "{{ shared.destination != '' }}"

actions:
  - action: aide.heading_to
    data: "{{ dict(shared, config_entry_id=entry) }}"
