/** The few instruments that all of Parlour's sound is made from. */

const SILENCE = 0.0001;

export interface Tone {
  wave: OscillatorType;
  /** Semitones from the A above middle C. */
  note: number;
  at: number;
  ringsFor: number;
  level: number;
  swellsFor?: number;
}

export function playTone(into: AudioNode, tone: Tone) {
  const { wave, note, at, ringsFor, level, swellsFor = 0.01 } = tone;
  const source = new OscillatorNode(into.context, {
    type: wave,
    frequency: 440 * 2 ** (note / 12),
  });
  const envelope = new GainNode(into.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + swellsFor);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, at + swellsFor + ringsFor);
  source.connect(envelope).connect(into);
  source.start(at);
  source.stop(at + swellsFor + ringsFor);
}

/** Wind in the trees: broad enough to hide a rustling sleeve. It gusts twice in `seconds`. */
export function playWind(into: AudioNode, seconds: number, level: number) {
  const { context } = into;
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  let seed = 1;
  buffer.getChannelData(0).forEach((_, at, samples) => {
    seed = seed * 16807 % 2147483647;
    samples[at] = level * (seed / 2 ** 30 - 1);
  });
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 900, Q: 0.4 });
  const gusts = new OscillatorNode(context, { frequency: 2 / seconds });
  gusts.connect(new GainNode(context, { gain: 450 })).connect(filter.frequency);
  source.connect(filter).connect(into);
  gusts.start();
  source.start();
}
