/** What the three areas hold. `beforeWrite` may throw, as a browser that refuses a write does, or never return. */
export const store = { sync: {}, local: {}, session: {}, beforeWrite: undefined };

const sorted = (_, part) =>
  part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;

/** Like Chromium's, an area copies what it is given, and sorts the keys. */
const area = (name) => ({
  get: async (keys) =>
    structuredClone(Object.fromEntries(Object.entries(store[name]).filter(([key]) => [keys].flat().includes(key)))),
  async set(items) {
    await store.beforeWrite?.(name);
    Object.assign(store[name], JSON.parse(JSON.stringify(items, sorted)));
  },
  async remove(keys) {
    await store.beforeWrite?.(name);
    for (const key of [keys].flat()) delete store[name][key];
  },
});

export const storage = {
  sync: area('sync'),
  local: area('local'),
  session: area('session'),
  onChanged: { addListener: () => undefined, removeListener: () => undefined },
};

export function fillStore({ sync = {}, local = {} } = {}) {
  Object.assign(store, structuredClone({ sync, local }), { session: {}, beforeWrite: undefined });
}
