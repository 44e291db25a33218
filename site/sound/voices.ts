// Each sound is a few tones that are made on the spot, so there is no file to wait for.
type Tone = [
  startMs: number,
  hertz: number,
  lengthMs: number,
  wave?: OscillatorType,
  toHertz?: number,
];

const rising = (hertz: number[], gapMs: number, lengthMs: number): Tone[] =>
  hertz.map((pitch, place) => [place * gapMs, pitch, lengthMs, "triangle"]);

const VOICES = {
  open: [[0, 620, 45]],
  opening: rising([520, 660, 830], 35, 70),
  flag: [[0, 330, 60, "triangle", 440]],
  hit: [[0, 180, 180, "sawtooth", 60]],
  guard: [[0, 900, 90, "square", 700]],
  win: rising([523, 659, 784, 1047], 90, 260),
  best: rising([523, 659, 784, 1047, 1319, 1568], 85, 380),
  loss: [
    [0, 140, 520, "sawtooth", 35],
    [60, 90, 480, "square", 30],
  ],
} satisfies Record<string, Tone[]>;

export type SoundName = keyof typeof VOICES;

const LOUDNESS = 0.08;

let audio: AudioContext | undefined;

export function play(name: SoundName): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [startMs, hertz, lengthMs, wave = "sine", toHertz = hertz] of VOICES[name] as Tone[]) {
    const start = audio.currentTime + startMs / 1000;
    const end = start + lengthMs / 1000;
    const [tone, fade] = [new OscillatorNode(audio, { type: wave }), new GainNode(audio)];
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
