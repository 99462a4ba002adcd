// Hands the game the page's events, and gives it a frame whenever it asks for one.

addToLibrary({
  $page__deps: ['$drawing', '$storage', '$stringToNewUTF8', 'malloc', 'free'],
  // What each key types, by its code.
  $page__postset: 'page.layout = new Map();',
  $page: {
    clipboard: '',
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
    sendKey({ code, key, shiftKey, ctrlKey, metaKey, altKey }, isDown) {
      const typed = [...key].length === 1 ? key.codePointAt(0) : 0;
      if (typed && !shiftKey && !altKey) this.layout.set(code, key.toLowerCase().codePointAt(0));
      // AltGr arrives as Ctrl and Alt together.
      this.send(_clew_key, code, isDown, typed, shiftKey, (ctrlKey && !altKey) || metaKey, altKey && !ctrlKey);
    },
    tapKey(event) {
      this.sendKey(event, true);
      this.sendKey({ ...event, ctrlKey: false }, false);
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
    // Where the browser keeps its clipboard to itself.
    offerToCopy(text) {
      const { dialog } = this;
      const [box, share] = ['textarea', '#share'].map((part) => dialog.querySelector(part));
      box.value = text;
      share.hidden = !navigator.share;
      share.onclick = () => navigator.share({ text }).then(() => dialog.close(), () => {});
      this.send(_clew_signal, 'inputLost');
      if (!dialog.open) dialog.showModal();
      box.select();
    },

    listenToKeys() {
      const isBrowsers = ({ key, ctrlKey, metaKey, altKey }) =>
        /^F\d+$/.test(key) || (altKey && key.startsWith('Arrow')) || ((ctrlKey || metaKey) && !/^[aceosxyz]$/i.test(key));
      addEventListener('keydown', (event) => {
        if (event.isComposing || event.key === 'Process' || this.dialog.open) return;
        const types = !this.field.hidden && [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
        if (!types && isBrowsers(event)) return;
        if (!types) event.preventDefault();
        if (!event.repeat) this.sendKey(event, true);
      });
      addEventListener('keyup', (event) => this.sendKey(event, false));
      addEventListener('paste', (event) => {
        if (this.dialog.open) return;
        event.preventDefault();
        if (event.clipboardData.files.length > 0) return this.sendFile(event.clipboardData.files[0]);
        this.clipboard = event.clipboardData.getData('text').slice(0, this.largestFile + 1);
        const code = [...this.layout].find(([, typed]) => typed === 118)?.[0] ?? 'KeyV';
        this.tapKey({ code, key: '', ctrlKey: true });
      });

      // The game edits its own text. This field only collects what an input method or a phone's keyboard gives.
      const collect = ({ isComposing }) => {
        if (isComposing || !this.field.value) return;
        const text = this.field.value;
        this.field.value = '';
        this.send(_clew_typed, text);
      };
      this.field.addEventListener('input', collect);
      this.field.addEventListener('compositionend', collect);
      this.field.addEventListener('beforeinput', ({ inputType, isComposing }) => {
        if (inputType === 'deleteContentBackward' && !isComposing) this.tapKey({ code: 'Backspace', key: '' });
      });
    },
    listenToPointer(canvas) {
      const send = (kind, { x, y }, button, notches = 0, isTouch = false) => {
        const density = canvas.width / canvas.clientWidth;
        this.send(_clew_pointer, kind, x * density, y * density, button, notches, isTouch);
      };
      const fingers = new Map();
      let held = '';
      let spread = 0;
      // Two fingers drag as the middle button does, and spreading them turns the wheel.
      const pinch = () => {
        const [a, b] = fingers.values();
        const between = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        const now = Math.log(Math.hypot(a.x - b.x, a.y - b.y) + 1) / Math.log(1.3);
        if (held !== 'middle') spread = now;
        send(held === 'middle' ? 'move' : 'down', between, (held = 'middle'), 0, true);
        const notches = Math.trunc(now - spread);
        spread += notches;
        if (notches) send('wheel', between, held, notches, true);
      };
      const follow = (event) => {
        const isTouch = event.pointerType === 'touch';
        const begins = event.type === 'pointerdown';
        if (begins && event.button > 2) return;
        if (begins) canvas.setPointerCapture(event.pointerId);
        if (isTouch) fingers.set(event.pointerId, event);
        if (fingers.size > 1) return pinch();
        if (begins) held = ['left', 'middle', 'right'][event.button];
        if (held || !isTouch) send(begins ? 'down' : 'move', event, held, 0, isTouch);
      };
      const end = (event) => {
        const isTouch = fingers.delete(event.pointerId);
        if (held) send('up', event, event.type === 'pointerup' ? held : '', 0, isTouch);
        held = '';
      };
      for (const type of ['pointerdown', 'pointermove']) canvas.addEventListener(type, follow);
      for (const type of ['pointerup', 'pointercancel']) canvas.addEventListener(type, end);
      // A phone raises its keyboard only for a field that gets the focus as a tap ends.
      canvas.addEventListener('click', () => this.field.hidden || this.field.focus({ preventScroll: true }));
      // A touchpad scrolls in many small amounts.
      let scrolled = 0;
      canvas.addEventListener('wheel', (event) => {
        event.preventDefault();
        scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : Math.sign(event.deltaY);
        const notches = Math.trunc(scrolled);
        scrolled -= notches;
        if (notches) send('wheel', event, held, notches);
      });
      // A press must not take the focus from the text field.
      for (const type of ['contextmenu', 'mousedown']) canvas.addEventListener(type, (event) => event.preventDefault());
    },
    listenToPage(canvas) {
      const fit = () => {
        canvas.width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
        canvas.height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
        this.send(_clew_signal, 'stale');
      };
      // The link is taken out of the address, so that a reload does not open it over whatever followed.
      const visit = () => {
        const { href, hash } = location;
        if (!hash) return;
        history.replaceState(null, '', href.split('#')[0]);
        this.send(_clew_visited, href);
      };
      const hide = () => this.send(_clew_signal, 'hidden');
      addEventListener('resize', fit);
      addEventListener('hashchange', visit);
      addEventListener('blur', () => this.send(_clew_signal, 'inputLost'));
      addEventListener('focus', () => this.send(_clew_signal, 'focusGained'));
      addEventListener('storage', () => {
        // Another tab's import comes as thousands of these.
        clearTimeout(this.storageTimer);
        this.storageTimer = setTimeout(() => this.send(_clew_signal, 'savesChanged'), 50);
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
        this.sendFile(event.dataTransfer.files[0]);
      });
      fit();
      visit();
    },
  },

  web_run__deps: ['$page'],
  web_run: async (host, largestFile) => {
    const canvas = drawing.screen.canvas;
    Object.assign(page, { host, largestFile, field: document.querySelector('input'), dialog: document.querySelector('dialog') });
    await storage.firstLook;
    page.listenToKeys();
    page.listenToPointer(canvas);
    page.listenToPage(canvas);
    for (const [code, key] of (await navigator.keyboard?.getLayoutMap().catch(() => [])) ?? [])
      if (key) page.layout.set(code, key.codePointAt(0));
    page.send(_clew_signal, 'stale');
  },
  web_set_title: (text) => {
    const title = UTF8ToString(text);
    if (document.title !== title) document.title = title;
  },
  web_density: () => devicePixelRatio,
  web_is_touched: () => (page.coarse ??= matchMedia('(pointer: coarse)')).matches,
  web_prefers_less_motion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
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
    field.hidden = !isOn;
    if (isOn) field.focus({ preventScroll: true });
  },
  web_typed_by: (code) => page.layout.get(UTF8ToString(code)) ?? 0,
  web_clipboard: () => stringToNewUTF8(page.clipboard),
  web_set_clipboard: async (pointer, sequel) => {
    const text = UTF8ToString(pointer);
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    if (!isCopied) page.offerToCopy(text);
    page.send(_clew_copied, sequel, Boolean(isCopied));
  },
  web_ask_before_leaving: (asks) => (page.asksBeforeLeaving = asks),
  web_address: () => stringToNewUTF8(location.href.split('#')[0]),
  web_pick_file: () => {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.addEventListener('change', () => page.sendFile(picker.files[0]));
    picker.click();
  },
  web_download: (name, bytes, size) => {
    const href = URL.createObjectURL(new Blob([HEAPU8.slice(bytes, bytes + size)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: UTF8ToString(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  web_is_playing: () => Boolean(page.sound),
  web_play: async (samples, count, samplesPerSecond) => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    const wave = HEAPF32.slice(samples >> 2, (samples >> 2) + count);
    // Opening the device is slow, so it does not share a task with the game's work.
    if (!page.audio) await new Promise((resolve) => setTimeout(resolve));
    const audio = (page.audio ??= new AudioContext());
    const buffer = audio.createBuffer(1, count, samplesPerSecond);
    buffer.copyToChannel(wave, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    const sound = source.connect(new GainNode(audio));
    page.sound?.gain.setTargetAtTime(0, audio.currentTime, 0.003);
    page.sound = sound;
    clearTimeout(page.silence);
    source.addEventListener('ended', () => {
      sound.disconnect();
      if (page.sound !== sound) return;
      page.sound = null;
      // A running context keeps the processor awake.
      page.silence = setTimeout(() => audio.suspend(), 3000);
    });
    sound.connect(audio.destination);
    audio.resume();
    source.start();
  },
});
