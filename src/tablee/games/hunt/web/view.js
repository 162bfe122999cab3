/** @typedef {Wire.HuntView} View */

export {};
