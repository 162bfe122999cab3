"""Writes `wire.d.ts`: the browser's types, from Python's. `./check` runs it before `tsc`.

Each `TypedDict` or dataclass that a route takes or gives becomes `Wire.Name` in every script, as
does what travels by socket or inside a view. `api()` knows each route's body and answer.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, get_args

from tablee.api.openapi import Schemas
from tablee.api.routes import Route
from tablee.core.capabilities import Capability
from tablee.games.dice import view as dice
from tablee.games.hunt import view as hunt
from tablee.games.hunt.events import HuntEvent
from tablee.offline.routes import routes as device_routes
from tablee.server.app import ROUTES

Json = dict[str, Any]

TARGET = Path(__file__).parents[1] / "wire.d.ts"
BESIDE_ROUTES = (dice.DiceView, dice.DiceEvent, hunt.HuntView, HuntEvent)

_SIMPLE = {"integer": "number", None: "any"}
_LOOKUP = """\
  type Steps<P> = P extends `${infer Head}/${infer Rest}` ? [Head, ...Steps<Rest>] : [P];
  type Bare<P> = P extends `${infer Path}?${string}` ? Path : P;
  type Fitting<R, Asked> = R extends {steps: infer S} ? (Asked extends S ? R : never) : never;
  /** A path that is built out of sight may be any route's. */
  type OrAny<R> = [R] extends [never] ? {body: unknown, answer: any} : R;
  type Route<M, P> = OrAny<Fitting<Routes, [M, ...Steps<Bare<P>>]>>;
"""


def written(schema: Json) -> str:
    """JSON Schema as TypeScript."""
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "anyOf" in schema:
        return " | ".join(map(written, schema["anyOf"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(written, schema['prefixItems']))}]"
    if "items" in schema:
        return f"Array<{written(schema['items'])}>"
    if "additionalProperties" in schema:
        return f"Record<string, {written(schema['additionalProperties'])}>"
    if "properties" in schema:
        fields = (
            f"{json.dumps(name)}{'' if name in schema['required'] else '?'}: {written(field)}"
            for name, field in schema["properties"].items()
        )
        return f"{{ {', '.join(fields)} }}"
    return _SIMPLE.get(schema.get("type"), schema.get("type", ""))


def _route(route: Route, operation: Json) -> str:
    def content(part: Json, otherwise: str) -> str:
        found = part.get("content", {}).get("application/json")
        return written(found["schema"]) if found else otherwise

    steps = ["string" if "{" in step else json.dumps(step) for step in route.path.split("/")]
    body = content(operation.get("requestBody", {}), "Blob")
    answer = content(next(iter(operation["responses"].values())), "null")
    answer = answer.replace("Record<string, any>", "any")
    return f'{{ steps: ["{route.method}", {", ".join(steps)}], body: {body}, answer: {answer} }}'


def declarations() -> str:
    schemas = Schemas()
    routes = []
    for route in (*ROUTES, *device_routes):
        if route.method != "WS":
            routes.append(_route(route, schemas.operation(route)))
        elif "gives" in route.terms:
            schemas.of(route.terms["gives"])
    for shape in BESIDE_ROUTES:
        schemas.of(shape)
    types = {name: written(schema) for name, schema in schemas.items()}
    types["Capability"] = written({"enum": get_args(Capability)})
    types["Routes"] = "\n    | ".join(routes)
    lines = "".join(f"  type {name} = {text};\n" for name, text in types.items())
    return f"// Written by scripts/wire_types.py.\ndeclare namespace Wire {{\n{lines}{_LOOKUP}}}\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
