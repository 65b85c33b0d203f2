"""What the trips feature can be asked to do."""

from homeassistant.helpers import config_validation as cv
import probatio

from ..hub.categories import SURE_ENOUGH
from ..hub.deferred import Deferred
from ..hub.operations import Operation, text

OPERATIONS = (
    Operation(
        "get_destination_summary",
        probatio.Schema({}),
        Deferred("destination.operations", "async_get_summary"),
    ),
    Operation(
        "heading_to",
        probatio.Schema(
            {
                probatio.Optional("destination"): text,
                probatio.Optional("latitude"): cv.latitude,
                probatio.Optional("longitude"): cv.longitude,
                probatio.Optional("dry_run", default=False): cv.boolean,
            }
        ),
        Deferred("destination.operations", "async_heading_to"),
    ),
    Operation(
        "import_places",
        probatio.Schema({probatio.Required("data"): object}),
        Deferred("destination.importing", "async_import_places"),
        admin=True,
    ),
    Operation(
        "classify",
        probatio.Schema({probatio.Required("text"): text}),
        Deferred("destination.backfill", "async_classify"),
    ),
    Operation(
        "backfill_tags",
        probatio.Schema(
            {
                probatio.Optional("list_name"): text,
                probatio.Optional("threshold", default=SURE_ENOUGH): probatio.All(
                    probatio.Coerce(float), probatio.Range(min=0, max=1)
                ),
                probatio.Optional("apply", default=False): cv.boolean,
                probatio.Optional("notify", default=False): cv.boolean,
            }
        ),
        Deferred("destination.backfill", "async_backfill_tags"),
        admin=True,
    ),
)
