/** What a reader makes of some files. */
export interface Imported<About = unknown, Held = unknown> {
  /** What the page needs to draw it, such as names and ranges. It is JSON, and small. */
  about: About;
  /** The data itself: JSON, non-finite numbers and typed arrays, of any size. */
  content: Held;
  /** Such as "333 of 344 rows". */
  summary: string;
  /** Sentences on what was changed, sampled or left out. */
  notes?: string[];
}

export interface ReaderContext<LabSettings> {
  settings: LabSettings;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** A lab's compute.ts exports `readers`: one of these under the name of each `ownData` setting. */
export type Reader<LabSettings, About = unknown, Held = unknown> = (
  files: File[],
  context: ReaderContext<LabSettings>,
) => Promise<Imported<About, Held>>;
