// Tells every page that a device is listening to the room, or why it has stopped.

import { byId, setText, word } from "./dom.js";

export function showListening(speaker) {
  const state = speaker ? speaker.state : "";
  setText(byId("listening"), state && word(`speaker_${state}`));
  byId("listening").className = state === "listening" ? "on-air" : "";
  byId("listening").dispatchEvent(new CustomEvent("news", { detail: state === "listening" }));
}
