// Keeps a real element over each thing that the game draws, for screen readers.

addToLibrary({
  $mirror__deps: ['$page'],
  $mirror__postset: 'mirror.elements = new Map();',
  $mirror: {
    // In the order of `Purport`.
    roles: ['paragraph', 'heading', 'button', 'switch', 'slider', 'textbox', 'listbox', 'option', 'application'],
    nodes: [],
    describe(element, { id, role, label, value, help, isOn, isEnabled }) {
      const hasText = !['slider', 'listbox', 'application'].includes(role);
      const text = role === 'textbox' ? value : label;
      if (hasText && element.textContent !== text) element.textContent = text;
      const attributes = {
        role,
        id: id && `widget-${id}`,
        'aria-label': (!hasText || role === 'textbox') && label,
        'aria-description': help,
        'aria-level': role === 'heading' && 1,
        // A chooser has words for values, and goes round.
        'aria-valuenow': role === 'slider' && 50,
        'aria-valuetext': role === 'slider' && value,
        'aria-checked': role === 'switch' && String(isOn),
        'aria-selected': role === 'option' && String(isOn),
        'aria-current': role === 'button' && isOn,
        'aria-disabled': !isEnabled,
      };
      for (const [name, wanted] of Object.entries(attributes)) {
        if (!wanted) element.removeAttribute(name);
        else if (element.getAttribute(name) !== String(wanted)) element.setAttribute(name, wanted);
      }
    },
    show(nodes) {
      const root = document.querySelector('#mirror');
      const hadFocus = document.hasFocus() && (root.contains(document.activeElement) || document.activeElement === document.body);
      const old = this.elements;
      this.elements = new Map();
      // The game goes from widget to widget itself, so the browser's Tab stops at only one.
      const lead = nodes.find(({ hasFocus }) => hasFocus) ?? nodes.find(({ role }) => role === 'application') ?? nodes[0];
      const children = new Map([[root, []]]);
      let [texts, list] = [0];
      for (const node of nodes) {
        const key = `${node.role} ${node.id || ++texts}`;
        const element = old.get(key) ?? document.createElement('div');
        this.elements.set(key, Object.assign(element, { node }));
        this.describe(element, node);
        if (node.id || node === lead) element.tabIndex = node === lead ? 0 : -1;
        if (node === lead) this.lead = element;
        const [left, top, width, height] = node.place.map((pixels) => `${pixels / devicePixelRatio}px`);
        Object.assign(element.style, { left, top, width, height });
        if (node.role === 'listbox') children.set((list = element), []);
        children.get(node.role === 'option' ? list : root).push(element);
        if (node.role === 'option' && node.isOn) list.setAttribute('aria-activedescendant', element.id);
      }
      for (const [key, element] of old) if (!this.elements.has(key)) element.remove();
      for (const [parent, wanted] of children) {
        wanted.forEach((element, nth) => parent.children[nth] === element || parent.insertBefore(element, parent.children[nth] ?? null));
        if (parent !== root && !wanted.some(({ node }) => node.isOn)) parent.removeAttribute('aria-activedescendant');
      }
      // What is typed goes into a field of the page's own, which is always empty.
      if (lead.role === 'textbox') page.field.setAttribute('aria-label', lead.label);
      // A reader who has moved to something that the game gives no focus stays there.
      const hasMoved = this.lastLead !== this.lead || document.activeElement === document.body;
      this.lastLead = this.lead;
      if (hadFocus && hasMoved && !this.hasLeft) this.focus();
    },
    focus() {
      this.isFocusing = true;
      this.lead?.focus({ preventScroll: true });
      this.isFocusing = false;
    },
    // The browser's Tab goes on from the one stop, and so out of the game.
    leave() {
      if (page.field.hidden) this.focus();
      this.hasLeft = true;
    },
    listen() {
      const root = document.querySelector('#mirror');
      root.addEventListener('focusin', ({ target: { node } }) => {
        this.hasLeft = false;
        if (!this.isFocusing && node?.id) page.send(_clew_chosen, node.id, false);
      });
      // A real pointer has reached the game already, by its place.
      let pointedAt = -Infinity;
      root.parentElement.addEventListener('pointerup', ({ timeStamp }) => (pointedAt = timeStamp));
      root.addEventListener('click', ({ target: { node }, timeStamp }) => {
        if (node?.id && timeStamp - pointedAt > 100) page.send(_clew_chosen, node.id, true);
        pointedAt = -Infinity;
      });
    },
  },

  web_mirror__deps: ['$mirror'],
  web_mirror: (id, purport, label, value, help, x, y, width, height, isOn, isEnabled, hasFocus) => {
    [id, label, value, help] = [id, label, value, help].map((text) => UTF8ToString(text));
    const [role, place] = [mirror.roles[purport], [x, y, width, height]];
    mirror.nodes.push({ id, role, label, value, help, place, isOn: Boolean(isOn), isEnabled, hasFocus });
  },
  web_show_mirror: () => mirror.show(mirror.nodes.splice(0)),
  web_speak: (text) => {
    // A new element is read out even if its words are the same.
    const line = Object.assign(document.createElement('p'), { textContent: UTF8ToString(text) });
    document.querySelector('#speech').replaceChildren(line);
  },
});
