import * as v from 'valibot';

/** The command's flags of the same names. */
export interface ExportFlags {
  readonly outputTag?: string;
  readonly frame?: number;
  readonly columns?: number;
  readonly padding?: number;
  readonly extrude?: number;
  readonly effectsOnly?: boolean;
}

/** What the user last chose in the Export dialog. */
export interface ExportChoices extends Omit<ExportFlags, 'outputTag' | 'frame'> {
  /** What follows the name, such as `.gif`. */
  readonly format?: string;
  /** In place of the project's. */
  readonly name?: string;
}

const NOTE = '# Export choices of the editor: ';

const optionalNumber = v.optional(v.number());
const CHOICES = v.object({
  format: v.optional(v.string()),
  name: v.optional(v.string()),
  columns: optionalNumber,
  padding: optionalNumber,
  extrude: optionalNumber,
  effectsOnly: v.optional(v.boolean()),
});

/** The first line of a saved scene. To the command it is only a comment. */
export const writeEditorNote = (choices: ExportChoices): string => `${NOTE}${JSON.stringify(choices)}\n`;

/** A scene that 0.2.0 saved, or that was written by hand, has none. */
export function readEditorNote(scene: string): ExportChoices | undefined {
  const line = scene.split('\n', 1)[0];
  if (!line.startsWith(NOTE)) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), CHOICES), line.slice(NOTE.length));
  return read.success ? read.output : {};
}
