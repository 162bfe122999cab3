"""All that players read is there in French and in English, with the same blanks to fill."""

import ast
import re
from pathlib import Path

import tablee

PACKAGE = Path(tablee.__file__).parent

TEXTS_OF_MODULE = """async (url) => {
  const found = [];
  const visit = (value, path) => {
    const isText = typeof value !== "object" || typeof (value.fr ?? value.en) === "string";
    if (isText) found.push([path, value]);
    else for (const [key, inner] of Object.entries(value)) visit(inner, `${path}.${key}`);
  };
  const module = await import(url);
  for (const [name, value] of Object.entries(module)) visit(value, name);
  return found;
}"""


def faults(french, english):
    # A `cause` is a library's own words, which exist only in English.
    blanks = [set(re.findall(r"\{(\w+)", text)) - {"cause"} for text in (french, english)]
    if not (french.strip() and english.strip()):
        yield "a language is missing"
    if blanks[0] != blanks[1]:
        yield "the blanks differ"
    if re.search(r" [:;!?»]|« ", french):
        yield "French needs a no-break space"


def address(path):
    owner, _, rest = path.relative_to(PACKAGE).as_posix().partition("/web/")
    return f"/static/{rest}" if owner == "server" else f"/{owner}/{rest}"


def test_the_pages_words(devices, server):
    page, wrong, keys = devices.open(server.url), {}, set()
    for path in PACKAGE.rglob("words.js"):
        for key, text in page.evaluate(TEXTS_OF_MODULE, address(path)):
            keys.add(".".join(key.split(".")[:2]))
            pair = [text.get(code, "") if isinstance(text, dict) else "" for code in ("fr", "en")]
            if found := list(faults(*pair)):
                wrong[address(path), key] = found
    assert wrong == {}
    scripts = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.js"))
    used = set(re.findall(r"\bWORDS\.\w+", scripts))
    assert len(used) > 100
    assert used <= keys


def test_the_server_s_words():
    pairs = [
        (path.name, node.lineno, *(argument.value for argument in node.args))
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
        if len(node.args) == 2 and all(isinstance(part, ast.Constant) for part in node.args)
    ]
    assert len(pairs) > 100
    assert [(name, line, fault) for name, line, *pair in pairs for fault in faults(*pair)] == []
