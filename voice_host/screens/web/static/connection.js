// Keeps a connection to the host open, and waits for a host that has gone. The first message on each is the whole view,
// so a page that comes back has missed nothing.

import { byId, element, setText, word } from "./dom.js";
import { showListening } from "./listening.js";

const RETRY_MILLISECONDS = 1000;
const PROBE_MILLISECONDS = 5000;
const NOTICE_MILLISECONDS = 4000;
let lasting = null; // why the host is away
let fading;

export function notify(key) {
  clearTimeout(fading);
  setText(byId("notice"), lasting || key ? word(lasting || key) : "");
  if (key) fading = setTimeout(notify, NOTICE_MILLISECONDS, null);
}

function setAway(reason) {
  if (reason === lasting) return;
  lasting = reason;
  document.body.classList.toggle("away", reason !== null);
  notify(null);
}

// iOS refuses a WebSocket under a certificate that was clicked through.
const openSocket = (query) =>
  location.protocol === "https:"
    ? new EventSource(`${location.pathname}/views`)
    : new WebSocket(`ws://${location.host}${location.pathname}/live?${query}`);

// Returns a function that connects afresh.
export function follow({ onView, onLost, onUnfinished, query }) {
  let socket, retry, probe;

  function connect() {
    clearTimeout(retry);
    if (socket) {
      socket.onmessage = socket.onclose = socket.onerror = null;
      socket.close();
    }
    socket = openSocket(query());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.unfinished) return onUnfinished(message.unfinished);
      setAway(message.ended ? "ended" : null);
      onView(message);
    };
    socket.onclose = socket.onerror = lose;
  }

  function lose() {
    setAway(lasting || "offline");
    showListening(null); // a host that is gone hears nothing
    onLost();
    clearTimeout(retry);
    retry = setTimeout(connect, RETRY_MILLISECONDS);
  }

  // A laptop that is shut, or that leaves the Wi-Fi, closes no socket. So the page asks it for a picture now and then.
  setInterval(() => {
    if (probe && !probe.complete && !document.hidden) lose();
    if (probe) probe.src = ""; // or those that hang would use up the browser's six connections
    probe = Object.assign(element("img"), { src: `/static/favicon.svg?${Date.now()}` });
  }, PROBE_MILLISECONDS);

  // After a phone has slept, its socket may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
  return connect;
}

export const post = (path, body) =>
  fetch(`${location.pathname}/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
