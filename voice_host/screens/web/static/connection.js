// Keeps a WebSocket to the host open. Each message is the whole view, so a page that comes back has missed nothing.

import { byId, setText, word } from "./dom.js";

const RETRY_MILLISECONDS = 1000;

export const notify = (key) => setText(byId("notice"), key ? word(key) : "");

// Returns a function that connects afresh.
export function follow({ onView, onLost = () => {}, query = () => "" }) {
  let socket, retry;
  let ended = false;

  function connect() {
    if (ended) return;
    clearTimeout(retry);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = new WebSocket(`ws://${location.host}${location.pathname}/live?${query()}`);
    socket.onopen = () => notify(null);
    socket.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      ended = view.ended;
      if (ended) notify("ended");
      onView(view);
    };
    socket.onclose = () => {
      onLost();
      if (ended) return;
      notify("offline");
      retry = setTimeout(connect, RETRY_MILLISECONDS);
    };
  }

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
