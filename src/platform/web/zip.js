// Reads and writes zip files, through fflate.

addToLibrary({
  $zips__deps: ['malloc'],
  $zips: {
    entries: [],
    added: {},
    handOver(bytes, size) {
      const copy = _malloc(bytes.length + 1);
      HEAPU8.set(bytes, copy);
      HEAPU32[size >> 2] = bytes.length;
      return copy;
    },
  },

  web_unzip__deps: ['$zips'],
  web_unzip: (bytes, size, places, count) => {
    const wanted = new Set(HEAPU32.subarray(places >> 2, (places >> 2) + count));
    zips.entries = [];
    try {
      const filter = (entry) => wanted.has(zips.entries.push(entry) - 1);
      const files = fflate.unzipSync(HEAPU8.subarray(bytes, bytes + size), { filter });
      for (const place of wanted) zips.entries[place].bytes = files[zips.entries[place].name];
      return zips.entries.length;
    } catch {
      return -1;
    }
  },
  web_entry_name__deps: ['$zips', '$stringToNewUTF8'],
  web_entry_name: (place) => {
    const { name } = zips.entries[place];
    try {
      // A Mac's zip has names in UTF-8 and does not say so.
      return stringToNewUTF8(decodeURIComponent(escape(name)));
    } catch {
      return stringToNewUTF8(name);
    }
  },
  // A file that is stored as it is has only one true size.
  web_entry_size: (place) => zips.entries[place][zips.entries[place].compression ? 'originalSize' : 'size'],
  web_take_entry: (place, size) => {
    const { bytes } = zips.entries[place];
    delete zips.entries[place];
    return zips.handOver(bytes, size);
  },
  web_add_to_zip: (name, bytes, size) => void (zips.added[UTF8ToString(name)] = HEAPU8.slice(bytes, bytes + size)),
  web_take_zip: (size) => {
    const zip = fflate.zipSync(zips.added);
    zips.added = {};
    return zips.handOver(zip, size);
  },
});
