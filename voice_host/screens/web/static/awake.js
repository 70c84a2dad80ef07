// Keeps the shared view's screen on, though nobody touches it.
// WebKit gives its first wake lock only within a tap, so a refusal asks for one.
// Browsers give a wake lock only to HTTPS and to localhost. Elsewhere, they keep the screen on for a video that is
// playing and in view; Chromium asks no size or sound of one that comes from a stream.

import { byId, element } from "./dom.js";
import { fit } from "./fitting.js";

const FRAME_MILLISECONDS = 1000;
const video = byId("keep-awake");
const offer = byId("awake-tap");
const reasons = new Set();
let renewals = 0;
let wasTapped = false; // if even that was refused, another tap would not help
let held = null; // a promise of the way to let go

export function stayAwake(reason, now) {
  const wasWanted = reasons.size > 0;
  if (now) reasons.add(reason);
  else reasons.delete(reason);
  if (wasWanted !== Boolean(reasons.size)) renew();
}

// It asks at once, since a tap may no longer count once something has been awaited.
function renew() {
  if (held) held.then((letGo) => letGo()).catch(console.warn);
  const renewal = ++renewals;
  held = reasons.size && !document.hidden ? hold(() => renewal === renewals) : null;
  if (!held) showOffer(false);
}

async function hold(isCurrent) {
  const lock = await (navigator.wakeLock && navigator.wakeLock.request("screen").catch(console.warn));
  if (isCurrent()) showOffer(Boolean(navigator.wakeLock) && !lock && !wasTapped);
  wasTapped = false;
  if (lock) return () => lock.release();
  return isCurrent() ? playVideo() : () => {};
}

function showOffer(isShown) {
  if (offer.hidden !== isShown) return;
  offer.hidden = !isShown;
  fit();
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
  addEventListener(gesture, () => {
    wasTapped = !offer.hidden;
    if (wasTapped) renew();
    else if (video.srcObject) video.play().catch(console.warn);
  });
}
