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
CONF_CALENDAR_TRIPS: Final = "calendar_trips"
CONF_CATEGORIES: Final = "categories"
CONF_CATEGORY: Final = "category"
CONF_EVENING: Final = "evening"
CONF_LEAVING_ENTITY: Final = "leaving_entity"
CONF_LIST_SETTINGS: Final = "list_settings"
CONF_LOOKUP: Final = "lookup"
CONF_MARKERS: Final = "markers"
CONF_MORNING: Final = "morning"
CONF_QUIET_END: Final = "quiet_end"
CONF_QUIET_START: Final = "quiet_start"
CONF_RING: Final = "ring"

SUBENTRY_CAR: Final = "car"
CONF_ATTRIBUTE: Final = "attribute"
CONF_DESTINATION: Final = "destination"
CONF_DRIVER: Final = "driver"
CONF_ETA: Final = "eta"
CONF_LATITUDE: Final = "latitude"
CONF_LOCATION: Final = "location"
CONF_LONGITUDE: Final = "longitude"
CONF_ROUTE: Final = "route"

SUBENTRY_PLACE: Final = "place"
CONF_ALIASES: Final = "aliases"
CONF_ON_ARRIVAL: Final = "on_arrival"
CONF_ZONE: Final = "zone"

SUBENTRY_FEED: Final = "feed"
CONF_ENTITY: Final = "entity"
CONF_URL: Final = "url"

SUBENTRY_COMMUTE: Final = "commute"
CONF_ACCESS_MINUTES: Final = "access_minutes"
CONF_API_KEY: Final = "api_key"
CONF_ARRIVE_BY: Final = "arrive_by"
CONF_CHANGE_MINUTES: Final = "change_minutes"
CONF_DAYS: Final = "days"
CONF_DELAY_MINUTES: Final = "delay_minutes"
CONF_DEPARTURE: Final = "departure"
CONF_JOURNEY_MINUTES: Final = "journey_minutes"
CONF_LATE_MINUTES: Final = "late_minutes"
CONF_LATEST_DEPARTURE: Final = "latest_departure"
CONF_LEAD_MINUTES: Final = "lead_minutes"
CONF_ORIGIN: Final = "origin"
CONF_POLL_MINUTES: Final = "poll_minutes"
CONF_PROVIDER: Final = "provider"
CONF_RETURN_OF: Final = "return_of"
CONF_STATIONS: Final = "stations"
CONF_UNMARKED_DAY: Final = "unmarked_day"
CONF_VIA: Final = "via"

SUBENTRY_DAILY_CONTEXT: Final = "daily_context"
CONF_CONTEXT_LENGTH: Final = "context_length"
CONF_DELIVER: Final = "deliver"
CONF_LOCALITY: Final = "locality"
CONF_MAX_CHARS: Final = "max_chars"
CONF_PATH: Final = "path"
CONF_TIME: Final = "time"
CONF_WORD_BUDGET: Final = "word_budget"

MAX_NAME_LENGTH: Final = 100
MAX_TEXT_LENGTH: Final = 2000
MAX_VALUES: Final = 200
