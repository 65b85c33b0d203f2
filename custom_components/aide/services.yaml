heading_to:
  fields:
    destination:
      example: QFC Woodinville
      selector:
        text:
    latitude:
      example: 47.754
      selector:
        number:
          min: -90
          max: 90
          step: any
          mode: box
    longitude:
      example: -122.163
      selector:
        number:
          min: -180
          max: 180
          step: any
          mode: box
    dry_run:
      default: false
      selector:
        boolean:
    config_entry_id: &person
      selector:
        config_entry:
          integration: aide

import_places:
  fields:
    data:
      required: true
      example: '{"destinations": {"qfc": {"name": "QFC", "categories": ["grocery"]}}}'
      selector:
        object:
    config_entry_id: *person

get_history:
  fields:
    kind:
      example: destination
      selector:
        select:
          translation_key: kind
          options: [destination, reminder, rail, health, tagging]
    limit:
      default: 50
      example: 10
      selector:
        number:
          min: 1
          max: 400
          mode: box
    config_entry_id: *person
