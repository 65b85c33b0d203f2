"""Names that are stored in config entries or seen by automations."""

from typing import Final

DOMAIN: Final = "aide"
EVENT_ALERT: Final = "aide_alert"

# A person
CONF_AI_TASK: Final = "ai_task"
CONF_CALENDARS: Final = "calendars"
CONF_DEFAULT_LIST: Final = "default_list"
CONF_LISTS: Final = "lists"
CONF_NAME: Final = "name"
CONF_NOTIFY: Final = "notify"
CONF_PERSON: Final = "person"
CONF_SATELLITES: Final = "satellites"

# A person's options
CONF_ARRIVE_AT: Final = "arrive_at"
CONF_CATEGORIES: Final = "categories"
CONF_CATEGORY: Final = "category"
CONF_EVENING: Final = "evening"
CONF_LIST_SETTINGS: Final = "list_settings"
CONF_MORNING: Final = "morning"
CONF_RING: Final = "ring"

SUBENTRY_CAR: Final = "car"
CONF_ATTRIBUTE: Final = "attribute"
CONF_DESTINATION: Final = "destination"
CONF_DRIVER: Final = "driver"
CONF_ETA: Final = "eta"
CONF_ROUTE: Final = "route"

SUBENTRY_PLACE: Final = "place"
CONF_ALIASES: Final = "aliases"
CONF_ON_ARRIVAL: Final = "on_arrival"
CONF_ZONE: Final = "zone"

MAX_NAME_LENGTH: Final = 100
MAX_TEXT_LENGTH: Final = 2000
