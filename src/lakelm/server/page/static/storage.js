// Records in localStorage. What the browser refuses to store stays in memory, and is offered to it again.

// Every later release must read these records. It may add fields; any other change needs a new version, and has to
// leave the records of this one as they are.
const PREFIX = "lakelm/1/";

const unsaved = new Map();

/** Returns the result of `action`, or null if it throws, as any use of storage does where it is blocked. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const hasUnsaved = () => unsaved.size > 0;

export const raw = key => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/** Returns the keys that start with `prefix`, sorted and without it. */
export function keys(prefix) {
  const all = new Set(attempt(() => Object.keys(localStorage))), start = PREFIX + prefix;
  for (const key of unsaved.keys()) all.add(PREFIX + key);
  return [...all].filter(key => key.startsWith(start)).map(key => key.slice(start.length)).sort();
}

/** Returns a record, or null if it is absent or damaged. Mistyped fields get defaults, and unknown ones are kept. */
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
