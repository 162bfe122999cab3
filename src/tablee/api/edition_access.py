"""What the editions' routes share: who is calling, the links, and the shape of a change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

from tablee.api.house import Call
from tablee.api.routes import Given
from tablee.core.messages import Message
from tablee.statuses import Refusal
from tablee.workshop import service
from tablee.workshop.changes import Change
from tablee.workshop.description import EditionBody, describe
from tablee.workshop.service import Access
from tablee.workshop.stored import StoredEdition


class Links(TypedDict):
    id: str
    token: Annotated[str, "The maker's: it may also erase. Given this once."]
    edit_token: Annotated[str, "For the class."]
    url: Annotated[str, "The maker's link, relative."]


class WordsChange(TypedDict):
    was: Annotated[str | None, "What the caller last read. 409 if it has changed since."]
    now: str | None


def changes_in(body: Mapping[str, Any]) -> dict[str, Change]:
    return {key: Change(**change) for key, change in body.items() if change}


def for_editors(stored: StoredEdition) -> EditionBody:
    return describe(stored, with_shelf=True)


def links_body(links: service.Links) -> Links:
    url = f"/workshop/{links.id}#edit={links.token}"
    return Links(id=links.id, token=links.token, edit_token=links.edit_token, url=url)


async def _access(call: Call) -> Access:
    editions, id = call.house.editions, call.in_path["id"]
    if access := await editions.access(id, call.token):
        return access
    if await call.house.is_owner(call.token):
        return Access(await editions.find(id), "owner", None)
    raise Refusal(403, "not-editor", Message("edition.refusal.not-editor"))


Editor = Annotated[Access, Given(_access)]


async def may_create(call: Call) -> bool:
    if not call.house.is_public or await call.house.is_owner(call.token):
        return True
    return await call.house.editions.store.strangers_may_create()


async def creators_only(call: Call) -> None:
    if not await may_create(call):
        raise Refusal(403, "not-owner", Message("edition.refusal.closed"))
