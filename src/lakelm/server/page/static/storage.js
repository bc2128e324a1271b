// Records in localStorage. What the browser refuses to store stays in memory, and is offered to it again.

// Every later release must read these records. It may add fields; any other change needs a new version, and has to
// leave the records of this one as they are.
const PREFIX = "lakelm/1/";

const unsaved = new Map();

/** Where storage is blocked, even naming it throws. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const hasUnsaved = () => unsaved.size > 0;

export const raw = key => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/** Those that follow the prefix, without it, and in order. */
export function keys(prefix) {
  const all = new Set(attempt(() => Object.keys(localStorage))), start = PREFIX + prefix;
  for (const key of unsaved.keys()) all.add(PREFIX + key);
  return [...all].filter(key => key.startsWith(start)).map(key => key.slice(start.length)).sort();
}

/** Null if it is absent or damaged. A field of the wrong type gets its default, and an unknown one is kept. */
export function read(key, defaults = {}) {
  const record = attempt(() => JSON.parse(raw(key)));
  if (record?.constructor !== Object) return null;
  for (const [name, value] of Object.entries(defaults)) {
    if (record[name]?.constructor !== value.constructor) record[name] = value;
  }
  return record;
}

export function write(key, record) {
  if (raw(key) && !read(key)) unsaved.set(`damaged/${key}`, raw(key));
  unsaved.set(key, JSON.stringify(record));
  flush();
}

export function remove(key) {
  for (const one of [key, `damaged/${key}`]) {
    unsaved.delete(one);
    attempt(() => localStorage.removeItem(PREFIX + one));
  }
  flush();
}

export function flush() {
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
}
