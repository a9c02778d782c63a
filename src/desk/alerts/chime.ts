import { useEffect, useRef } from "react";

const NOTES_HZ = [880, 1175];
const NOTE_SECONDS = 0.9;
const GAP_SECONDS = 0.18;
/** Shared by the desk's tabs, so that only one chimes. It holds a random value. */
const HEARD = "chimed";

let speaker: AudioContext | undefined;

/** Resolves to false where the browser wants a tap before it makes a sound. */
export async function playChime(): Promise<boolean> {
  speaker ??= new AudioContext();
  // Without that tap, this never settles.
  await Promise.race([speaker.resume(), new Promise((resolve) => setTimeout(resolve, 500))]);
  if (speaker.state !== "running") return false;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = speaker.currentTime + index * GAP_SECONDS;
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    const note = new OscillatorNode(speaker, { frequency });
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
  return true;
}

/** Chimes when the server's mark changes. */
export function useChime(mark: string): void {
  const seen = useRef(mark);
  useEffect(() => {
    const isNew = mark !== "" && mark !== seen.current;
    seen.current = mark;
    if (!isNew) return;
    const chime = async (): Promise<void> => {
      if (localStorage.getItem(HEARD) !== mark && (await playChime())) localStorage.setItem(HEARD, mark);
    };
    // A browser with no sound or no storage still shows the count.
    chime().catch(() => {});
  }, [mark]);
}
