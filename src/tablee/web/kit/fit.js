const SHARES = [100, 86, 74, 64, 55, 47];

/** A frame late, since WebKit reports any layout changed inside the observer as a fault. @param {Element} element @param {() => void} action */
export function whenResized(element, action) {
  new ResizeObserver(() => requestAnimationFrame(action)).observe(element);
}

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
