// Hands the game the keys, the text, the pointer and the controllers.

addToLibrary({
  $input__deps: ['$page', '$mirror'],
  // What each key types, by its code.
  $input__postset: 'input.layout = new Map();',
  $input: {
    sendKey({ code, key, shiftKey, ctrlKey, metaKey, altKey }, isDown) {
      const typed = [...key].length === 1 ? key.codePointAt(0) : 0;
      if (typed && !shiftKey && !altKey) this.layout.set(code, key.toLowerCase().codePointAt(0));
      // AltGr arrives as Ctrl and Alt together.
      page.send(_clew_key, code, isDown, typed, shiftKey, (ctrlKey && !altKey) || metaKey, altKey && !ctrlKey);
    },
    // The game edits its own text. The field only collects what an input method or a phone's keyboard gives.
    collect() {
      const { field } = page;
      const text = field.value;
      if (!text) return;
      // Setting it ends a word that Android is still composing.
      field.value = '';
      page.send(_clew_typed, text);
    },
    listenToKeys() {
      const isBrowsers = ({ key, ctrlKey, metaKey, altKey }) =>
        /^F\d+$/.test(key) || (altKey && key.startsWith('Arrow')) || ((ctrlKey || metaKey) && !/^[aceosxyz]$/i.test(key));
      addEventListener('keydown', (event) => {
        if (event.isComposing || event.key === 'Process' || page.dialog.open) return;
        const types = !page.field.hidden && [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
        if (!types && isBrowsers(event)) return;
        this.passesKeyOn = mirror.hasLeft = false;
        // The game's focus is on another widget, or on none.
        const { node } = event.target;
        if (node?.role === 'button' && !node.hasFocus && ['Enter', ' '].includes(event.key)) {
          event.preventDefault();
          return page.send(_clew_chosen, node.id, true);
        }
        if (!event.repeat) this.sendKey(event, true);
        // macOS never says that a key is let go while Cmd is down.
        if (event.metaKey) this.sendKey(event, false);
        if (!types && !this.passesKeyOn) event.preventDefault();
        if (this.passesKeyOn) mirror.leave();
      });
      addEventListener('keyup', (event) => {
        this.sendKey(event, false);
        if (event.key === 'Meta') page.signal('inputLost');
      });
      for (const type of ['input', 'compositionend'])
        page.field.addEventListener(type, ({ isComposing }) => isComposing || this.collect());
      page.field.addEventListener('beforeinput', ({ inputType, isComposing }) => {
        if (inputType !== 'deleteContentBackward' || isComposing) return;
        for (const isDown of [true, false]) this.sendKey({ code: 'Backspace', key: '' }, isDown);
      });
    },
    listenToPointer(canvas) {
      const stage = canvas.parentElement;
      const send = (kind, { x, y }, button, notches = 0, isTouch = false) => {
        const density = canvas.width / canvas.clientWidth;
        page.send(_clew_pointer, kind, x * density, y * density, button, notches, isTouch);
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
        if (begins) stage.setPointerCapture(event.pointerId);
        if (begins) mirror.hasLeft = false;
        if (begins) this.collect();
        // Without this, a frame in another page would never get the keyboard.
        if (begins && page.field.hidden) mirror.focus();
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
      for (const type of ['pointerdown', 'pointermove']) stage.addEventListener(type, follow);
      for (const type of ['pointerup', 'pointercancel']) stage.addEventListener(type, end);
      // A phone raises its keyboard only for a field that gets the focus as a tap ends.
      stage.addEventListener('click', () => page.field.hidden || page.field.focus({ preventScroll: true }));
      // A touchpad scrolls in many small amounts.
      let scrolled = 0;
      stage.addEventListener('wheel', (event) => {
        event.preventDefault();
        scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : Math.sign(event.deltaY);
        const notches = Math.trunc(scrolled);
        scrolled -= notches;
        if (notches) send('wheel', event, held, notches);
      });
      // A press must not take the focus from the text field.
      for (const type of ['contextmenu', 'mousedown']) stage.addEventListener(type, (event) => event.preventDefault());
    },
    // A controller sends no events, so it is looked at for as long as one is connected.
    listenToControllers() {
      let held = [];
      let stick = [0, 0];
      const look = () => {
        const pads = [...navigator.getGamepads()].filter(Boolean);
        const down = Array.from({ length: 16 }, (_, button) => pads.some((pad) => pad.buttons[button]?.pressed));
        down.forEach((isDown, button) => isDown !== Boolean(held[button]) && page.send(_clew_pad, button, isDown));
        held = down;
        // In tenths, so that a stick at rest wakes nothing.
        const now = [0, 1].map((axis) => Math.trunc(10 * pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0)) / 10);
        if (now.some((push, axis) => push !== stick[axis])) page.send(_clew_stick, ...(stick = now));
        this.looking = pads.length > 0 ? requestAnimationFrame(look) : 0;
      };
      addEventListener('gamepadconnected', () => this.looking || look());
    },
    listen: async function (canvas) {
      this.listenToKeys();
      this.listenToPointer(canvas);
      this.listenToControllers();
      for (const [code, key] of (await navigator.keyboard?.getLayoutMap().catch(() => [])) ?? [])
        if (key) this.layout.set(code, key.codePointAt(0));
      page.signal('stale');
    },
  },

  web_typed_by__deps: ['$input'],
  web_typed_by: (code) => input.layout.get(UTF8ToString(code)) ?? 0,
  web_pass_key_on: () => (input.passesKeyOn = true),
});
