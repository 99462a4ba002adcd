// Keeps the data folder in local storage, a file a key. Writing is at once, so nothing waits on a closing tab.

addToLibrary({
  $storage__deps: ['$FS', '$PATH'],
  // This tab's locks, and those of other tabs as last seen.
  $storage__postset: 'Object.assign(storage, { locks: new Map(), taken: new Set(), keys: new Set() }); storage.firstLook = storage.lookAtLocks();',
  $storage: {
    prefix: 'clew:',
    made: 0,
    // Both do without iterators, which take a tenth of a second over a large level.
    bytesOf(text) {
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
      return bytes;
    },
    textOf(bytes) {
      let text = '';
      for (let done = 0; done < bytes.length; done += 8192)
        text += String.fromCharCode.apply(null, bytes.subarray(done, done + 8192));
      return text;
    },
    take(key, text) {
      if (!key?.startsWith(this.prefix)) return;
      const path = key.slice(this.prefix.length);
      text === null ? this.keys.delete(key) : this.keys.add(key);
      FS.mkdirTree(PATH.dirname(path));
      if (text !== null) FS.writeFile(path, this.bytesOf(text));
      if (text === null && FS.analyzePath(path).exists) FS.unlink(path);
    },
    takeAll() {
      try {
        const stored = new Map(Object.entries(localStorage));
        for (const key of [...this.keys].filter((key) => !stored.has(key))) this.take(key, null);
        for (const [key, text] of stored) this.take(key, text);
      } catch {
        // The first save says that storage is refused.
      }
    },
    errorNumber: (error) => (error.name === 'QuotaExceededError' ? {{{ cDefs.ENOSPC }}} : {{{ cDefs.EACCES }}}),
    dropEmptyFolders(key) {
      if (!key?.startsWith(this.prefix)) return;
      let folder = PATH.dirname(key.slice(this.prefix.length));
      for (; FS.readdir(folder).length === 2 && PATH.dirname(folder) !== '/'; folder = PATH.dirname(folder)) FS.rmdir(folder);
    },
    lookAtLocks: async function () {
      const held = (await navigator.locks?.query().catch(() => {}))?.held ?? [];
      const own = [...this.locks.values()].map((lock) => lock.path);
      this.taken = new Set(held.map((lock) => lock.name).filter((path) => !own.includes(path)));
    },
  },

  web_restore__deps: ['$storage'],
  web_restore: (folder) => {
    FS.mkdirTree(UTF8ToString(folder));
    addEventListener('storage', ({ key, newValue }) => {
      storage.take(key, newValue);
      // Storage knows only files, so a folder that another tab has emptied is gone.
      if (newValue === null) storage.dropEmptyFolders(key);
      storage.lookAtLocks();
    });
    storage.takeAll();
  },
  web_store: (path, bytes, size) => {
    const text = storage.textOf(HEAPU8.subarray(bytes, bytes + size));
    const key = storage.prefix + UTF8ToString(path);
    try {
      localStorage.setItem(key, text);
      storage.take(key, text);
      return 0;
    } catch (error) {
      return storage.errorNumber(error);
    }
  },
  web_rename: (fromPath, toPath) => {
    const [from, to] = [fromPath, toPath].map((path) => UTF8ToString(path));
    if (!FS.analyzePath(from).exists) return {{{ cDefs.ENOENT }}};
    const old = storage.prefix + from;
    const renamed = (key) => storage.prefix + to + key.slice(old.length);
    const begun = [];
    try {
      for (const key of Object.keys(localStorage).filter((key) => key === old || key.startsWith(`${old}/`))) {
        const text = localStorage.getItem(key);
        localStorage.removeItem(key);
        begun.push([key, text]);
        localStorage.setItem(renamed(key), text);
      }
    } catch (error) {
      for (const [key] of begun) localStorage.removeItem(renamed(key));
      for (const [key, text] of begun) localStorage.setItem(key, text);
      return storage.errorNumber(error);
    }
    FS.rename(from, to);
    for (const [key] of begun) storage.keys.add(renamed(key));
    return 0;
  },
  web_unstore: (path) => {
    const key = storage.prefix + UTF8ToString(path);
    try {
      localStorage.removeItem(key);
      storage.take(key, null);
    } catch {
      // What could not be stored needs no removing.
    }
  },
  web_lock: (name) => {
    const lock = { path: UTF8ToString(name) };
    if (storage.taken.has(lock.path) || [...storage.locks.values()].some(({ path }) => path === lock.path)) return -1;
    const released = new Promise((resolve) => (lock.release = resolve));
    navigator.locks?.request(lock.path, () => released).catch(() => {});
    storage.locks.set(++storage.made, lock);
    return storage.made;
  },
  web_unlock: (lock) => {
    storage.locks.get(lock).release();
    storage.locks.delete(lock);
  },
});
