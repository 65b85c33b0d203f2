"""Google Places (New) and Photon on loopback, in the shapes that they really use."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "a-made-up-places-key"
_PHOTON_PARAMETERS = {"q", "lat", "lon", "limit", "zoom", "location_bias_scale", "lang"}


@dataclass
class Asked:
    path: str
    query: dict
    headers: dict
    body: dict | None


def google_error(code, status, reason=None):
    error = {"code": code, "message": f"Refused for {KEY}.", "status": status}
    if reason:
        info = "type.googleapis.com/google.rpc.ErrorInfo"
        error["details"] = [{"@type": info, "reason": reason}]
    return web.json_response({"error": error}, status=code)


class PlaceServices:
    """Every search gives everything added: like the real ones, it errs on plenty.

    Set `reply` to a response to send that once instead, or `hangs` to send nothing.
    """

    def __init__(self):
        self.url = ""
        self.requests = []
        self.reply = None
        self.hangs = False
        self._places = []
        self._closing = asyncio.Event()

    def add(self, name, position, *, types=(), tag="building=yes"):
        """Add a place with Google's types, the primary first, and an OSM tag."""
        self._places.append((name, position, list(types), tag.split("=")))

    @classmethod
    @asynccontextmanager
    async def running(cls):
        """Serve both. The test needs the `socket_enabled` fixture."""
        services, app = cls(), web.Application()
        app.router.add_route("*", "/{path:.*}", services._handle)
        async with TestServer(app, host="127.0.0.1") as server:
            services.url = f"http://127.0.0.1:{server.port}"
            try:
                yield services
            finally:
                services._closing.set()

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else None
        asked = Asked(request.path, dict(request.query), dict(request.headers), body)
        self.requests.append(asked)
        if self.hangs:
            await self._closing.wait()
        if self.reply is not None:
            reply, self.reply = self.reply, None
            return reply
        match request.method, request.path:
            case "POST", "/v1/places:searchText":
                return self._google(request.headers, body)
            case "GET", "/api":
                return self._photon(asked.query)
        return web.Response(status=404)

    def _google(self, headers, body):
        if headers.get("X-Goog-Api-Key") != KEY:
            return google_error(400, "INVALID_ARGUMENT", "API_KEY_INVALID")
        mask = headers.get("X-Goog-FieldMask", "").split(",")
        count = body.get("maxResultCount", 20)
        radius = body.get("locationBias", {}).get("circle", {}).get("radius", 0)
        valid = body.get("textQuery") and 1 <= count <= 20 and 0 <= radius <= 50_000
        if mask == [""] or not valid:
            return google_error(400, "INVALID_ARGUMENT")
        places = []
        for name, (latitude, longitude), types, _ in self._places[:count]:
            place = {
                "id": f"place-{len(places)}",
                "displayName": {"text": name, "languageCode": "en"},
                "location": {"latitude": latitude, "longitude": longitude},
                "types": [*types, "point_of_interest", "establishment"],
            } | ({"primaryType": types[0]} if types else {})
            places.append({k: v for k, v in place.items() if f"places.{k}" in mask})
        return web.json_response({"places": places} if places else {})

    def _photon(self, query):
        if "q" not in query or query.keys() - _PHOTON_PARAMETERS:
            return web.json_response({"message": "Bad parameters"}, status=400)
        features = [
            {
                "type": "Feature",
                "geometry": {"type": "Point", "coordinates": [longitude, latitude]},
                "properties": {
                    "name": name,
                    "osm_key": key,
                    "osm_value": value,
                    "type": "house",
                },
            }
            for name, (latitude, longitude), _, (key, value) in self._places
        ][: int(query.get("limit", 15))]
        return web.json_response({"type": "FeatureCollection", "features": features})
