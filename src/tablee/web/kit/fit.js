const SHARES = [100, 86, 74, 64, 55, 47];

/**
 * Long words shrink until their element is no taller than its parent; they are never cut.
 * @param {HTMLElement} element
 */
export function shrinkToFit(element) {
  for (const share of SHARES) {
    element.style.fontSize = `${share}%`;
    if (element.offsetHeight <= (element.parentElement?.clientHeight ?? 0)) return;
  }
}
