// The sounds are synthesised, so there is nothing to fetch.

/** Each note is a pitch in hertz, a start and a length in seconds, and a loudness. */
const TUNES = {
  move: [[210, 0.12, 0.06, 0.16]],
  home: [
    [660, 0.12, 0.1, 0.06],
    [990, 0.18, 0.16, 0.05],
  ],
  refused: [[130, 0, 0.16, 0.12]],
  won: [523, 659, 784, 1047, 1319].map((pitch, index) => [pitch, index * 0.11, 0.5, 0.07]),
};

/** @type {AudioContext | undefined} */
let speaker;

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  if (speaker.state === "suspended") speaker.resume();
  for (const [frequency, delay, length, gain] of TUNES[name]) {
    const start = speaker.currentTime + delay;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
