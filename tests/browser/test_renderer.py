"""`kit/render.js` changes only what differs, whatever the user is doing meanwhile."""

import pytest
from playwright.sync_api import expect

START = """async () => {
  for (const path of ["kit/dom", "kit/render", "lib/chrome"])
    Object.assign(globalThis, await import(`/static/${path}.js`));
  globalThis.root = h("div");
  draw(document.body, () => kept(root));
}"""


@pytest.fixture
def page(devices, server):
    page = devices.open(f"{server.url}/rules/dice")
    page.wait_for_selector("h1")
    page.evaluate(START)
    return page


def test_any_sequence_of_views_leaves_what_a_first_drawing_would(page):
    differences = page.evaluate("""() => {
      let seed = 1;
      const upTo = (n) => (seed = (seed * 48271) % 2147483647) % n;
      const tree = (depth) => Array.from({ length: upTo(5) }, () => depth && upTo(4)
        ? h(["p", "b"][upTo(2)], { key: upTo(2) ? upTo(4) : null, title: upTo(2) ? upTo(3) : null,
            style: upTo(2) ? { "--n": upTo(3) } : {} }, tree(depth - 1))
        : upTo(3));
      let differences = 0;
      for (let round = 0; round < 500; round++) {
        const start = upTo(1e6) + 1;
        const view = () => { seed = start; return tree(3); };
        draw(root, view);
        if (!root.isEqualNode(h("div", {}, view()))) differences++;
      }
      return differences;
    }""")
    assert differences == 0


def test_typing_focus_and_a_kept_element_outlast_a_reordering(page):
    page.evaluate("""() => {
      globalThis.names = ["a", "b", "c"];
      globalThis.canvas = h("canvas");
      draw(root, () => [kept(canvas), ...names.map((key) => h("input", { key }))]);
    }""")
    page.locator("[data-key=c]").fill("Zo")
    page.evaluate("names = ['c', 'd', 'a']; redraw()")
    page.keyboard.type("é")
    assert page.evaluate("[...root.children].map((one) => one.value)") == [None, "Zoé", "", ""]
    assert page.evaluate("root.firstChild === canvas")


def test_a_memo_is_described_again_only_when_an_input_is_another(page):
    shown = page.evaluate("""() => {
      let runs = 0;
      return ["a", "a", "b", "b"].map((input) => {
        draw(root, () => memo(h("p"), [input], () => [input, ++runs]));
        return root.textContent;
      });
    }""")
    assert shown == ["a1", "a1", "b2", "b2"]


def test_a_listener_is_the_latest_view_s_and_redraws_when_it_settles(page):
    page.evaluate("""() => {
      let count = 0;
      draw(root, () => {
        const next = count + 1;
        const onclick = async () => { await new Promise(requestAnimationFrame); count = next; };
        return h("button", { onclick }, count);
      });
    }""")
    for count in "12":
        page.get_by_role("button").click()
        expect(page.get_by_role("button")).to_have_text(count)


def test_a_box_that_the_state_refuses_is_unticked_again(page):
    page.evaluate("draw(root, () => h('input', { type: 'checkbox', onchange() {} }))")
    page.get_by_role("checkbox").click()
    expect(page.get_by_role("checkbox")).not_to_be_checked()


def test_a_confirmation_stays_armed_while_the_page_changes_around_it(page):
    page.evaluate("""() => {
      Object.assign(globalThis, { moves: 0, erased: [] });
      draw(root, () => [
        ...Array.from({ length: moves }, (_, move) => button({ label: `${move}` }, () => {})),
        carefulButton({ label: "Effacer" }, () => erased.push(moves)),
      ]);
    }""")
    erase = page.get_by_role("button", name="Effacer")
    erase.dblclick()
    page.evaluate("moves = 2; redraw()")
    expect(erase.get_by_role("alert")).to_be_visible()
    page.wait_for_timeout(500)
    erase.click()
    assert page.evaluate("erased") == [2]
