reminder_due:
  fields:
    config_entry_id: &person
      selector:
        config_entry:
          integration: aide

heading_to:
  fields:
    categories:
      example: "[grocery]"
      selector:
        select:
          multiple: true
          custom_value: true
          options: [home, work, grocery, pharmacy, daycare, medical, restaurant, hardware]
    config_entry_id: *person

rail_alert:
  fields:
    news:
      example: "[trouble]"
      selector:
        select:
          multiple: true
          translation_key: news
          options: [trouble, all_clear, unknown]
    config_entry_id: *person
