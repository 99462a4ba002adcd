// Gives the browser's history an entry for each of the game's screens. An entry's state is the trail of
// addresses up to its own, so that Back, Forward and a reload can each hand the game a whole trail.

addToLibrary({
  $trail__deps: ['$page'],
  $trail: {
    present: [],
    wanted: [],
    // A frame shares its history with the page around it, so there the game keeps to one entry.
    isFramed: () => top !== self,
    write(method, addresses) {
      const fragment = addresses.filter((address) => address.startsWith('#')).pop() ?? '';
      history[method]({ addresses }, '', location.href.split('#')[0] + fragment);
      this.present = addresses;
    },
    catchUp() {
      const { wanted, present } = this;
      if (this.isFramed()) return this.write('replaceState', wanted);
      let shared = 0;
      while (shared < wanted.length && wanted[shared] === present[shared]) ++shared;
      const depth = Math.min(wanted.length, shared + 1, present.length);
      this.isGoingBack = depth < present.length;
      if (this.isGoingBack) return history.go(depth - present.length);
      if (depth > shared) this.write('replaceState', wanted.slice(0, depth));
      for (let next = depth + 1; next <= wanted.length; ++next) this.write('pushState', wanted.slice(0, next));
    },
    arrive(isLoading) {
      const known = history.state?.addresses;
      if (known) {
        this.present = known;
        if (this.isGoingBack) return this.catchUp();
        return page.send(_clew_travelled, known.map((address) => `${address}\n`).join(''));
      }
      // The user has followed a link, or typed one. On loading, the title screen goes below it.
      const { href, hash } = location;
      this.present = isLoading ? [] : [...this.present, ''];
      this.write('replaceState', this.present);
      hash ? page.send(_clew_visited, href) : page.send(_clew_travelled, '');
    },
    listen() {
      addEventListener('popstate', () => this.arrive(false));
      this.arrive(true);
    },
  },

  web_address: () => stringToNewUTF8(location.href.split(/[?#]/)[0]),
  web_show_trail__deps: ['$trail'],
  web_show_trail: (lines) => {
    trail.wanted = UTF8ToString(lines).split('\n').slice(0, -1);
    try {
      if (!trail.isGoingBack) trail.catchUp();
    } catch {
      // Safari limits how often the history changes. The next change catches up.
    }
  },
});
