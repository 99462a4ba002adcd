// Draws on the page's canvas, and turns text and SVG into pixels on another, the sketch.

addToLibrary({
  $drawing__postset: 'drawing.start();',
  $drawing: {
    made: 0,
    start() {
      this.textures = new Map();
      this.screen = document.querySelector('canvas').getContext('2d', { alpha: false });
      this.screen.save();
      this.watch(this.screen.canvas);
      this.sketch = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
      // The browser loads the fonts on first use, which is best done while the program is still on its way.
      for (const face of ['regular', 'bold']) {
        this.sketch.font = this.font(face, 16);
        this.sketch.fillText('Clew', 0, 16);
      }
    },
    // After a reset of the graphics card, a canvas comes back blank.
    watch(canvas) {
      canvas.addEventListener('contextrestored', () => this.onRestored?.());
    },
    clearSketch(width, height) {
      Object.assign(this.sketch.canvas, { width, height });
      return this.sketch;
    },
    font: (face, size) =>
      `${face === 'bold' ? 600 : 400} ${size}px ${face === 'mono' ? 'ui-monospace, monospace' : 'Inter, system-ui, sans-serif'}`,
    css: (argb) => `rgb(${(argb >> 16) & 255} ${(argb >> 8) & 255} ${argb & 255} / ${(argb >>> 24) / 255})`,
    // The game's pixels and the canvas's differ in the places of red and blue.
    swap(from, to) {
      for (let i = 0; i < from.length; ++i)
        to[i] = (from[i] & 0xff00ff00) | ((from[i] >> 16) & 255) | ((from[i] & 255) << 16);
    },
    imageOf(pixels, width, height) {
      const image = new ImageData(width, height);
      this.swap(HEAPU32.subarray(pixels >> 2, (pixels >> 2) + width * height), new Uint32Array(image.data.buffer));
      return image;
    },
    // The browser decodes an SVG image only in its own time, and a frame cannot wait. So this draws the
    // few elements that the game's art uses.
    drawElement(pen, element) {
      const attribute = (name, otherwise) => element.getAttribute(name) ?? otherwise;
      const number = (name) => Number(attribute(name, 0));
      pen.save();
      for (const { matrix: m } of element.transform?.baseVal ?? []) pen.transform(m.a, m.b, m.c, m.d, m.e, m.f);
      pen.globalAlpha *= attribute('opacity', 1);
      const path = new Path2D(attribute('d', ''));
      if (element.tagName === 'circle') path.arc(number('cx'), number('cy'), number('r'), 0, 2 * Math.PI);
      if (element.tagName === 'rect') {
        // The oldest browsers that run the game have no roundRect.
        const [x, y, width, height] = ['x', 'y', 'width', 'height'].map(number);
        const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]];
        path.moveTo(x, y + height / 2);
        for (let i = 0; i < 4; ++i) path.arcTo(...corners[i], ...corners[i + 1], number('rx'));
      }
      if (attribute('fill', 'none') !== 'none') {
        pen.fillStyle = attribute('fill');
        pen.fill(path);
      }
      if (attribute('stroke', 'none') !== 'none') {
        pen.strokeStyle = attribute('stroke');
        pen.lineWidth = attribute('stroke-width', 1);
        pen.lineCap = attribute('stroke-linecap', 'butt');
        pen.lineJoin = attribute('stroke-linejoin', 'miter');
        pen.stroke(path);
      }
      for (const child of element.children) this.drawElement(pen, child);
      pen.restore();
    },
  },

  web_width__deps: ['$drawing'],
  web_width: () => drawing.screen.canvas.width,
  web_height: () => drawing.screen.canvas.height,
  web_make_texture: (width, height, isOpaque) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    drawing.watch(canvas);
    drawing.textures.set(++drawing.made, canvas.getContext('2d', { alpha: !isOpaque }));
    return drawing.made;
  },
  web_drop_texture: (texture) => {
    // Some browsers hold on to a canvas's memory until it has no size.
    drawing.textures.get(texture).canvas.width = 0;
    drawing.textures.delete(texture);
  },
  web_put_pixels: (texture, pixels, x, y, width, height) =>
    drawing.textures.get(texture).putImageData(drawing.imageOf(pixels, width, height), x, y),
  web_fill: (x, y, width, height, colour) => {
    drawing.screen.fillStyle = drawing.css(colour);
    drawing.screen.fillRect(x, y, width, height);
  },
  web_copy: (texture, fromX, fromY, width, height, x, y) =>
    drawing.screen.drawImage(drawing.textures.get(texture).canvas, fromX, fromY, width, height, x, y, width, height),
  web_keep_frame: (texture) => drawing.textures.get(texture).drawImage(drawing.screen.canvas, 0, 0),
  web_cover: (texture, opacity) => {
    const { screen } = drawing;
    screen.globalAlpha = opacity;
    screen.drawImage(drawing.textures.get(texture).canvas, 0, 0, screen.canvas.width, screen.canvas.height);
    screen.globalAlpha = 1;
  },
  web_clip: (x, y, width, height) => {
    const { screen } = drawing;
    screen.restore();
    screen.save();
    if (width < 0) return;
    screen.beginPath();
    screen.rect(x, y, width, height);
    screen.clip();
  },
  web_text_width: (text, face, size) => {
    drawing.sketch.font = drawing.font(UTF8ToString(face), size);
    return Math.ceil(drawing.sketch.measureText(UTF8ToString(text)).width);
  },
  web_sketch_text__deps: ['web_text_width'],
  web_sketch_text: (text, face, size, height, colour) => {
    const pen = drawing.clearSketch(_web_text_width(text, face, size), height);
    pen.font = drawing.font(UTF8ToString(face), size);
    pen.fillStyle = drawing.css(colour);
    pen.fillText(UTF8ToString(text), 0, Math.round(height / 2 + size * 0.36));
    return pen.canvas.width;
  },
  web_sketch_svg: (text) => {
    const svg = new DOMParser().parseFromString(UTF8ToString(text), 'image/svg+xml').documentElement;
    const pen = drawing.clearSketch(Number(svg.getAttribute('width')), Number(svg.getAttribute('height')));
    drawing.drawElement(pen, svg);
    return pen.canvas.width;
  },
  web_sketch_height: () => drawing.sketch.canvas.height,
  web_read_sketch: (pixels) => {
    const { width, height } = drawing.sketch.canvas;
    const image = drawing.sketch.getImageData(0, 0, width, height);
    drawing.swap(new Uint32Array(image.data.buffer), HEAPU32.subarray(pixels >> 2));
  },
  web_png__deps: ['malloc'],
  web_png: (pixels, width, height, size) => {
    const pen = drawing.clearSketch(width, height);
    pen.putImageData(drawing.imageOf(pixels, width, height), 0, 0);
    const bytes = atob(pen.canvas.toDataURL('image/png').split(',')[1]);
    const copy = _malloc(bytes.length + 1);
    for (let i = 0; i < bytes.length; ++i) HEAPU8[copy + i] = bytes.charCodeAt(i);
    HEAPU32[size >> 2] = bytes.length;
    return copy;
  },
});
