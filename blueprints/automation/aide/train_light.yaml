blueprint:
  name: Aide - flash a light when the train is in trouble
  description: >-
    Flashes a light three times at each alert of trouble, and leaves it on or off as
    it was. An all-clear does not flash.
  domain: automation
  source_url: https://github.com/aide-ha/aide/blob/main/blueprints/automation/aide/train_light.yaml
  input:
    light:
      name: Light
      selector:
        entity:
          filter:
            domain: light
    entry:
      name: Aide entry
      description: Leave it empty for everyone.
      default: ""
      selector:
        config_entry:
          integration: aide
    pace:
      name: Length of a flash
      description: Raise it for a light that is slow to respond.
      default: 1
      selector:
        number:
          min: 0
          max: 5
          step: 0.5
          unit_of_measurement: s

# A restart in mid-flash would take the wrong state for the light's own.
mode: queued
variables:
  light: !input light

triggers:
  - trigger: aide.rail_alert
    options:
      config_entry_id: !input entry
      news: [trouble]

actions:
  # Not toggles, which go wrong when a light is slow to report its state.
  - variables:
      steps: "{{ ['off', 'on'] if is_state(light, 'on') else ['on', 'off'] }}"
  - repeat:
      for_each: "{{ steps * 3 }}"
      sequence:
        - action: "light.turn_{{ repeat.item }}"
          target:
            entity_id: !input light
        - delay:
            seconds: !input pace
