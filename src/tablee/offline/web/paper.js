// A browser prints a frame as one cut page. For its own Print, the top document shows a copy.

/** @param {() => Document | null | undefined} shown the page in the frame */
export function printWholePages(shown) {
  const { body } = document;
  const ownClass = body.className;
  /** @type {Node[]} */
  let copies = [];

  function tidy() {
    for (const copy of copies.splice(0)) body.removeChild(copy);
    document.adoptedStyleSheets = [];
    body.className = ownClass;
  }

  addEventListener("afterprint", tidy);
  addEventListener("beforeprint", () => {
    tidy();
    const page = shown();
    if (!page) return;
    // Linked sheets would arrive after the printing.
    const styles = new CSSStyleSheet();
    const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const copied = rules.filter(({ cssText }) => !cssText.startsWith("@font-face"));
    styles.replaceSync(copied.map(({ cssText }) => cssText).join("\n"));
    document.adoptedStyleSheets = [styles];
    body.className = page.body.className;
    copies = [...page.body.childNodes].map((node) => document.importNode(node, true));
    body.append(...copies);
  });
}
