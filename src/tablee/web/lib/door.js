// The same pages open by two doors: Tablée's server, or a static site that runs on the device alone.

const offered = document.documentElement.dataset.can?.split(" ") ?? [];

/**
 * Whether this door offers it: see `core/capabilities.py`.
 * @param {Wire.Capability} capability
 */
export const can = (capability) => offered.includes(capability);
