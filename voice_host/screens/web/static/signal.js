// Shows the host's tones to those who cannot hear them. A signal stays lit for a while, and never flashes.

import { byId } from "./dom.js";

const LIT_MILLISECONDS = 3000;
let serial, fading;

export function showSignal(signal) {
  const isNews = serial !== undefined && signal.serial !== serial;
  serial = signal.serial;
  if (!isNews) return;
  light(signal);
  clearTimeout(fading);
  fading = setTimeout(light, LIT_MILLISECONDS, { name: "", text: "" });
}

function light({ name, text }) {
  document.body.dataset.signal = name;
  byId("signal").textContent = text;
}
