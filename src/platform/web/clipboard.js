// Copies and pastes. Where the browser keeps its clipboard to itself, the user does it by hand in a dialog.

addToLibrary({
  $clipboard__deps: ['$page'],
  $clipboard: {
    text: '',
    take(text) {
      this.text = text.slice(0, page.largestFile + 1);
      page.signal('pasted');
    },
    // `purpose` is "copy" or "paste".
    showDialog(purpose, text) {
      const { dialog } = page;
      const [box, share, done] = ['textarea', '#share', '#paste'].map((part) => dialog.querySelector(part));
      dialog.className = purpose;
      Object.assign(box, { value: text, readOnly: purpose === 'copy' });
      share.hidden = !navigator.share;
      share.onclick = () => navigator.share({ text }).then(() => dialog.close(), () => {});
      done.onclick = () => this.take(box.value);
      page.signal('inputLost');
      if (!dialog.open) dialog.showModal();
      box.select();
    },
    listen() {
      addEventListener('paste', (event) => {
        if (page.dialog.open) return;
        event.preventDefault();
        const { files } = event.clipboardData;
        files.length > 0 ? page.sendFile(files[0]) : this.take(event.clipboardData.getData('text'));
      });
    },
  },

  web_clipboard__deps: ['$clipboard'],
  web_clipboard: () => stringToNewUTF8(clipboard.text),
  web_set_clipboard: async (pointer, sequel) => {
    const text = UTF8ToString(pointer);
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    if (!isCopied) clipboard.showDialog('copy', text);
    page.send(_clew_copied, sequel, Boolean(isCopied));
  },
  web_ask_for_clipboard: async () => {
    const text = await navigator.clipboard?.readText?.().catch(() => {});
    text === undefined ? clipboard.showDialog('paste', '') : clipboard.take(text);
  },
});
