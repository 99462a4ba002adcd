// Plays one sound at a time.

addToLibrary({
  $speaker: {},
  web_is_playing__deps: ['$speaker'],
  web_is_playing: () => Boolean(speaker.sound),
  web_play: async (samples, count, samplesPerSecond) => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    const wave = HEAPF32.slice(samples >> 2, (samples >> 2) + count);
    // Opening the device is slow, so it does not share a task with the game's work.
    if (!speaker.audio) await new Promise((resolve) => setTimeout(resolve));
    const audio = (speaker.audio ??= new AudioContext());
    const buffer = audio.createBuffer(1, count, samplesPerSecond);
    buffer.copyToChannel(wave, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    const sound = source.connect(new GainNode(audio));
    speaker.sound?.gain.setTargetAtTime(0, audio.currentTime, 0.003);
    speaker.sound = sound;
    clearTimeout(speaker.silence);
    source.addEventListener('ended', () => {
      sound.disconnect();
      if (speaker.sound !== sound) return;
      speaker.sound = null;
      // A running context keeps the processor awake.
      speaker.silence = setTimeout(() => audio.suspend(), 3000);
    });
    sound.connect(audio.destination);
    audio.resume();
    source.start();
  },
});
