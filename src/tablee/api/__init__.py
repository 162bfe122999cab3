"""Each route, declared once: its schema, its call and its status. Both doors serve this table.

    routes = Routes("classes", needs="classes")

    @routes.add("POST /api/classes/{id}/rounds", status=204, rate=Allowance(80, seconds=600))
    async def start_round(call: Call, id: str, body: NewRound, lang: KnownLanguage = "fr") -> None:
        await call.house.classes.start_round(id, call.key, body.round)

A parameter comes from the path if the path names it, and otherwise from the query. `body` is a
dataclass or a `TypedDict`, or `bytes` for a file. Annotations are the schema: see `shapes`.
To refuse, raise any `TableeError`: its code gives its status, in `tablee.statuses`.
A new module joins `AREAS`, in `table.py`. All of this runs in a browser, on the standard library.
"""
