commuting_day:
  fields:
    config_entry_id:
      selector:
        config_entry:
          integration: aide
