"""The teacher's guide, to print."""

from __future__ import annotations

from tablee.api.house import Allowance, Call, Reply
from tablee.api.routes import Routes
from tablee.api.schemas import KnownLanguage
from tablee.workshop import jobs
from tablee.workshop.guide import Door, Part
from tablee.workshop.print_choices import Paper

routes = Routes("classes", needs="printing")


@routes.add("GET /api/guide/pdf", rate=Allowance(80, seconds=600), gives=("application/pdf",))
async def print_guide(
    call: Call, lang: KnownLanguage = "fr", paper: Paper = "letter", part: Part = "all"
) -> Reply:
    """The lessons, each followed by its pupil's sheet; or the sheets alone."""
    door: Door = "server" if "classes" in call.house.capabilities else "site"
    pdf = await call.house.workers("printing").run(jobs.make_guide, lang, paper, part, door)
    return Reply(pdf, "application/pdf")
