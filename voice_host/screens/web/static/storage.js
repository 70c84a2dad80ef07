// What a page remembers across a reload. A browser that forbids storage still plays.

export function recall(store, name, scope = location.pathname) {
  try {
    return window[store].getItem(name + scope);
  } catch {
    return null;
  }
}

export function remember(store, name, text, scope = location.pathname) {
  try {
    window[store].setItem(name + scope, text);
  } catch {
    // it then lasts until the reload
  }
}
