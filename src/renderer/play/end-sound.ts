/** Three strokes of a bell, made here so that no sound file is needed. */
export function ringBell(): void {
  const audio = new AudioContext()
  for (const delay of [0, 0.45, 0.9]) {
    for (const [pitch, level] of [
      [880, 0.5],
      [1320, 0.2],
      [2217, 0.1],
    ] as const) {
      const start = audio.currentTime + delay
      const tone = new OscillatorNode(audio, { frequency: pitch })
      const volume = new GainNode(audio)
      volume.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(0.001, start + 1.2)
      tone.connect(volume).connect(audio.destination)
      tone.start(start)
      tone.stop(start + 1.2)
    }
  }
  setTimeout(() => void audio.close(), 3000)
}
