// What a page remembers across a reload. A browser that forbids storage still plays.

export function recall(store, name) {
  try {
    return window[store].getItem(name + location.pathname);
  } catch {
    return null;
  }
}

export function remember(store, name, text) {
  try {
    window[store].setItem(name + location.pathname, text);
  } catch {
    // it then lasts until the reload
  }
}
