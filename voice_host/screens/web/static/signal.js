// Shows the host's tones to those who cannot hear them. A signal stays lit for a while, and never flashes.

import { byId } from "./dom.js";

const LIT_MILLISECONDS = 4000;
const SHAKES = { buzzer: [900], foul: [300, 100, 300], hit: [90, 70, 90, 70, 90], start: [200], ten_seconds: [90, 70, 90] };
let serial, fading;

export function showSignal(signal) {
  const isNews = serial !== undefined && signal.serial !== serial;
  serial = signal.serial;
  if (!isNews) return;
  light(signal);
  if (signal.name in SHAKES) navigator.vibrate?.(SHAKES[signal.name]);
  clearTimeout(fading);
  fading = setTimeout(light, LIT_MILLISECONDS, { name: "", text: "" });
}

function light({ name, text }) {
  document.body.dataset.signal = name;
  byId("signal").textContent = text;
}
