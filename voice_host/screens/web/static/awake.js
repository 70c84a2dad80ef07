// Keeps the shared view's screen on, though nobody touches it.
// Browsers give a wake lock only to HTTPS and to localhost. Elsewhere, they keep the screen on for a video that is
// playing and in view; Chromium asks no size or sound of one that comes from a stream.

import { byId, element } from "./dom.js";

const FRAME_MILLISECONDS = 1000;
const video = byId("keep-awake");
let wanted = false;
let release = () => {};
let turn = Promise.resolve();

export function stayAwake(now) {
  if (now === wanted) return;
  wanted = now;
  renew();
}

// One at a time, so that no lock is lost track of.
function renew() {
  turn = turn.then(letGo).then(hold).catch(console.warn);
}

function letGo() {
  const held = release;
  release = () => {};
  return held();
}

async function hold() {
  if (!wanted || document.hidden) return;
  const lock = navigator.wakeLock && (await navigator.wakeLock.request("screen").catch(console.warn));
  release = lock ? () => lock.release() : playVideo();
}

function playVideo() {
  const canvas = Object.assign(element("canvas"), { width: 16, height: 16 });
  const paint = canvas.getContext("2d");
  const drawFrame = () => paint.fillRect(0, 0, canvas.width, canvas.height);
  video.srcObject = canvas.captureStream();
  video.hidden = false;
  drawFrame();
  video.play().catch(console.warn);
  const drawing = setInterval(drawFrame, FRAME_MILLISECONDS);
  return () => {
    clearInterval(drawing);
    video.srcObject = null;
    video.hidden = true;
  };
}

// A page that is hidden loses its lock, and its video may be paused.
document.addEventListener("visibilitychange", renew);
// Some browsers play nothing until a touch or a key of the remote control.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => video.srcObject && video.play().catch(console.warn));
}
