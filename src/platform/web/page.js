// Gives the game a frame whenever it asks for one, and tells it what happens to the page.

addToLibrary({
  $page__deps: ['$drawing', '$storage', '$stringToNewUTF8', 'malloc', 'free'],
  $page__postset: `page.queries = new Map();
    addEventListener('beforeinstallprompt', (event) => (page.offerToInstall = event));`,
  $page: {
    wake() {
      clearTimeout(this.timer);
      this.frame ||= requestAnimationFrame(() => {
        this.frame = 0;
        const delay = _clew_frame(this.host);
        if (delay === 0) this.wake();
        if (delay > 0) this.timer = setTimeout(() => this.wake(), delay);
      });
    },
    // Calls into the game. Strings are lent for the call.
    send(receiver, ...values) {
      const given = values.map((value) => (typeof value === 'string' ? stringToNewUTF8(value) : value));
      receiver(this.host, ...given);
      values.forEach((value, index) => typeof value === 'string' && _free(given[index]));
      this.wake();
    },
    signal(name) {
      this.send(_clew_signal, name);
    },
    sendFile: async function (file) {
      if (!file) return;
      // One byte past the limit is enough for the game to refuse it. A folder has no bytes to read.
      const buffer = await file.slice(0, this.largestFile + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
      const copy = _malloc(buffer.byteLength + 1);
      HEAPU8.set(new Uint8Array(buffer), copy);
      this.send(_clew_dropped, file.name, copy, buffer.byteLength);
      _free(copy);
    },
    // Each is a file, or an entry of a drop, which may be a folder.
    sendFiles: async function (given) {
      if (given.length === 1 && !given[0].isDirectory ) return this.sendFile(given[0]);
      const files = {};
      let room = this.largestFile + 1;
      const add = async (item, folder) => {
        if (item.isDirectory) {
          const reader = item.createReader();
          for (let batch; room > 0 && (batch = await new Promise((done) => reader.readEntries(done, () => done([])))).length; )
            for (const inner of batch) await add(inner, `${folder}${item.name}/`);
        } else if (room > 0) {
          const file = item.isFile ? await new Promise((done, fail) => item.file(done, fail)) : item;
          room -= (files[folder + file.name] = new Uint8Array(await file.slice(0, room).arrayBuffer())).length;
        }
      };
      for (const item of given) await add(item, '');
      if (given.length) await this.sendFile(new File([fflate.zipSync(files, { level: 0 })], 'files.zip'));
    },
    fit(canvas) {
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      this.signal('stale');
    },
    // The ratio can change with no resize, as when the window goes to another display.
    followPixelRatio(canvas) {
      const onChange = () => this.followPixelRatio(canvas);
      (this.ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)).addEventListener('change', onChange, { once: true });
      this.fit(canvas);
    },
    listen(canvas) {
      const hide = () => this.signal('hidden');
      addEventListener('resize', () => this.fit(canvas));
      addEventListener('blur', () => this.signal('inputLost'));
      addEventListener('focus', () => this.signal('focusGained'));
      addEventListener('storage', () => {
        // Another tab's import comes as thousands of these.
        clearTimeout(this.storageTimer);
        this.storageTimer = setTimeout(() => this.signal('savesChanged'), 50);
      });
      addEventListener('pageshow', ({ persisted }) => {
        // A page that the browser has kept for Back hears nothing of what other tabs save meanwhile.
        if (!persisted) return;
        storage.takeAll();
        this.signal('focusGained');
      });
      addEventListener('beforeunload', (event) => {
        // The last steps are saved now, to see whether they can be.
        hide();
        if (this.asksBeforeLeaving) event.preventDefault();
      });
      addEventListener('pagehide', hide);
      document.addEventListener('visibilitychange', () => document.hidden && hide());
      addEventListener('dragover', (event) => event.preventDefault());
      addEventListener('drop', (event) => {
        event.preventDefault();
        const { files, items } = event.dataTransfer;
        if (!this.picker.multiple) return this.sendFile(files[0]);
        const entries = [...items].filter(({ kind }) => kind === 'file').map((item) => item.webkitGetAsEntry());
        this.sendFiles([...files].map((file, nth) => (entries[nth]?.isDirectory ? entries[nth] : file)));
      });
      this.picker.addEventListener('change', async () => {
        await this.sendFiles([...this.picker.files]);
        this.picker.value = '';
      });
      drawing.onRestored = () => this.signal('texturesLost');
      this.followPixelRatio(canvas);
    },
  },

  web_run__deps: ['$page', '$input', '$mirror', '$clipboard', '$trail'],
  web_run: async (host, largestFile) => {
    const canvas = drawing.screen.canvas;
    // The picker is in the document because iOS may collect one that is not, before it reports.
    const [field, picker, dialog] = ['#text', '#file', 'dialog'].map((part) => document.querySelector(part));
    Object.assign(page, { host, largestFile, field, picker, dialog });
    await storage.firstLook;
    page.listen(canvas);
    clipboard.listen();
    trail.listen();
    input.listen(canvas);
    mirror.listen();
    requestAnimationFrame(() => (document.querySelector('#loading').hidden = true));
  },
  web_set_title: (text) => {
    const title = UTF8ToString(text);
    if (document.title !== title) document.title = title;
  },
  web_density: () => devicePixelRatio,
  web_is_touched: () => (page.coarse ??= matchMedia('(pointer: coarse)')).matches,
  web_prefers: (pointer) => {
    const query = UTF8ToString(pointer);
    if (!page.queries.has(query))
      page.queries.set(query, Object.assign(matchMedia(query), { onchange: () => page.signal('stale') }));
    return page.queries.get(query).matches;
  },
  web_is_full_screen: () => Boolean(document.fullscreenElement),
  web_set_full_screen: (on) => {
    // A browser allows it only just after a press.
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },
  web_set_text_field: (isOn, x, y, width, height) => {
    const { field } = page;
    if (!field) return;
    const place = [x, y, width, height].map((pixels) => `${pixels / devicePixelRatio}px`);
    [field.style.left, field.style.top, field.style.width, field.style.height] = place;
    const hadFocus = document.activeElement === field;
    field.hidden = !isOn;
    if (isOn && !mirror.hasLeft) field.focus({ preventScroll: true });
    if (!isOn && hadFocus) mirror.focus();
  },
  web_ask_before_leaving: (asks) => (page.asksBeforeLeaving = asks),
  web_pick_file: () => page.picker.click(),
  web_take_folders: (takes) => void (page.picker && (page.picker.multiple = Boolean(takes))),
  web_caseless: (text) => stringToNewUTF8(UTF8ToString(text).toUpperCase().normalize('NFKD')),
  web_download: (name, bytes, size) => {
    const href = URL.createObjectURL(new Blob([HEAPU8.slice(bytes, bytes + size)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: UTF8ToString(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  web_can_install: () => Boolean(page.offerToInstall),
  web_install: () => page.offerToInstall.prompt().finally(() => (page.offerToInstall = null)),
  web_standalone: () => Number(navigator.standalone ?? -1),
  web_is_refused_lasting_storage: () => {
    page.lasting ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false).then((isKept) => {
      page.isRefused = !isKept;
      page.wake();
    });
    return Boolean(page.isRefused);
  },
});
