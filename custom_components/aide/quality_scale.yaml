rules:
  # Bronze
  action-setup: done
  appropriate-polling: done
  brands: done
  common-modules:
    status: exempt
    comment: >-
      The platforms share no base entity and no coordinator. The one coordinator
      watches a commute, and lives with the rest of its feature in `rail/watch.py`.
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data:
    status: done
    comment: Only what all entries share, such as the lists' items, is in `hass.data`.
  test-before-configure:
    status: done
    comment: A commute's provider, a feed and the place look-up are each tried first.
  test-before-setup:
    status: exempt
    comment: >-
      An entry has no one connection. A list, phone or provider that is down raises a
      repair or a message, and must not stop the reminders on the others.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: done
    comment: >-
      A feed's calendar goes unavailable. A commute's status says `no_live_data`, which
      automations need to tell from Aide not running.
  integration-owner: done
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: done
    comment: >-
      For a rail key. The optional look-up's key is an option, so its refusal raises
      a repair that points there.
  test-coverage:
    status: todo
    comment: The whole is above 95%, but some modules are below it.

  # Gold
  devices:
    status: done
    comment: Each person and each commute. A feed's lone calendar entity needs none.
  diagnostics: done
  discovery:
    status: exempt
    comment: An entry is a person, and there is nothing on the network to find.
  discovery-update-info:
    status: exempt
    comment: Nothing is discovered.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices: done
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely wanted. A feed has one only when asked.
  entity-translations:
    status: done
    comment: A feed's calendar has the name that its user gave it.
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices: done

  # Platinum
  async-dependency:
    status: exempt
    comment: The requirements only compute. Aide's own clients use aiohttp.
  inject-websession: done
  strict-typing: done
