"""The table of routes as an OpenAPI document, and annotations as JSON Schema."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tablee.api.house import Reply
from tablee.api.routes import Route
from tablee.api.schemas import RefusalBody
from tablee.api.shapes import (
    Example,
    Field,
    Matching,
    Within,
    fields_of,
    is_object,
    note,
    unwrapped,
)

Json = dict[str, Any]

_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", NoneType: "null"}
_BOUNDS = {"string": "Length", "array": "Items", "object": "Properties"}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Schemas(dict[str, Json]):
    """The objects met so far, by name."""

    def __init__(self) -> None:
        self._shapes: dict[str, object] = {}
        self._is_sent = False
        """Whether the caller sends what is being described. She may leave defaults out."""

    def of(self, hint: Any) -> Json:
        hint, notes = unwrapped(hint)
        schema = self._plain(hint)
        bounded = _BOUNDS.get(schema.get("type", ""), "imum")
        least, most = note(Within, notes) or Within()
        matching, example = note(Matching, notes), note(Example, notes)
        said = {
            f"min{bounded}": least,
            f"max{bounded}": most,
            "pattern": matching and matching.pattern,
            "description": note(str, notes),
            "examples": example and [example.value],
        }
        return schema | {key: value for key, value in said.items() if value is not None}

    def _plain(self, hint: Any) -> Json:
        kind, parts = get_origin(hint) or hint, get_args(hint)
        if hint in (Any, object):
            return {}
        if kind in _TYPES:
            return {"type": _TYPES[kind]}
        if kind is Literal:
            return {"enum": list(parts)}
        if kind in (Union, UnionType):
            return {"anyOf": [self.of(part) for part in parts]}
        if is_object(hint):
            return self._named(hint)
        if issubclass(kind, Mapping):
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        if hasattr(kind, "_fields"):
            parts = tuple(get_type_hints(kind).values())
        if issubclass(kind, tuple) and ... not in parts:
            length = {"minItems": len(parts), "maxItems": len(parts)}
            return {"type": "array", "prefixItems": [self.of(part) for part in parts], **length}
        return {"type": "array", "items": self.of(parts[0])}

    def _named(self, shape: Any) -> Json:
        name = shape.__name__
        if name not in self._shapes:
            self._shapes[name], fields = shape, fields_of(shape)
            is_whole = not (self._is_sent or is_typeddict(shape))
            self[name] = {
                "type": "object",
                "properties": {key: self._field(shape, key, one) for key, one in fields.items()},
                "required": [key for key, field in fields.items() if field.is_required or is_whole],
            }
        elif self._shapes[name] is not shape:
            raise TypeError(f"Two shapes are named {name}: {shape} and {self._shapes[name]}.")
        return {"$ref": f"#/components/schemas/{name}"}

    def _field(self, owner: Any, name: str, field: Field) -> Json:
        has_default = not field.is_required and not is_typeddict(owner)
        default = inspect.signature(owner).parameters[name].default if has_default else None
        is_plain = isinstance(default, str | int | float)
        return self.of(field.hint) | ({"default": default} if is_plain else {})

    def operation(self, route: Route) -> Json:
        name = route.handler.__name__
        in_path = {key: Field(str, True) for key in route.pattern.groupindex}
        parameters = [
            {
                "name": key,
                "in": "path" if key in in_path else "query",
                "required": field.is_required,
                "schema": self._field(route.handler, key, field),
            }
            for key, field in (in_path | route.in_address).items()
        ]
        status, content = str(route.terms.get("status", 200)), self._answer(route)
        operation = {
            "tags": [route.tag],
            "summary": name.replace("_", " ").capitalize(),
            "description": inspect.getdoc(route.handler) or "",
            "operationId": re.sub(r"\W", "_", f"{name}{route.path}_{route.method.lower()}"),
            "parameters": parameters,
            "responses": {
                status: {"description": "Done.", **({"content": content} if content else {})},
                "4XX": {"description": "Refused.", "content": self._json(RefusalBody)},
            },
        }
        if route.body:
            takes = route.terms.get("takes", route.body.hint)
            self._is_sent = True
            content = _FILE if takes is bytes else self._json(takes)
            self._is_sent = False
            operation["requestBody"] = {"required": route.body.is_required, "content": content}
        return operation

    def _answer(self, route: Route) -> Json:
        returned = get_type_hints(route.handler, include_extras=True)["return"]
        gives = route.terms.get("gives", returned)
        gives = ("application/octet-stream",) if gives is Reply else gives
        if isinstance(gives, tuple):
            return {media_type: {} for media_type in gives}
        return {} if gives is NoneType else self._json(gives)

    def _json(self, hint: Any) -> Json:
        return {"application/json": {"schema": self.of(hint)}}


def describe_routes(routes: Iterable[Route], version: str) -> Json:
    schemas = Schemas()
    paths: dict[str, Json] = {}
    for route in routes:
        if route.method != "WS":
            paths.setdefault(route.path, {})[route.method.lower()] = schemas.operation(route)
    token = "A seat's or a host's token, or the owner's key."
    bearer = {"HTTPBearer": {"type": "http", "scheme": "bearer", "description": token}}
    summary = "A game table for families and classes."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tablée", "summary": summary, "version": version},
        "security": [{"HTTPBearer": []}, {}],
        "paths": paths,
        "components": {"schemas": dict(schemas), "securitySchemes": bearer},
    }
