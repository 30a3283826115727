import { encodeGif } from '../formats/gif/encode.ts';
import { encodePng } from '../formats/png/encode.ts';
import { encodeSheet } from '../formats/sheet.ts';
import { messageOf } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import { build, type Project } from './project.ts';

export type Format = 'gif' | 'png' | 'json';

export interface ExportRequest {
  readonly project: Project;
  readonly format: Format;
  readonly stem: string;
}

export type ExportReply = { progress: number } | { files: Record<string, BlobPart> } | { error: string };

const reply = (message: ExportReply): void => postMessage(message);

function encode(animation: Animation, { format, stem }: ExportRequest): Record<string, BlobPart> {
  if (format !== 'json') return { [`${stem}.${format}`]: (format === 'gif' ? encodeGif : encodePng)(animation) };
  const { png, json } = encodeSheet(animation, { name: stem });
  return { [`${stem}.png`]: png, [`${stem}.json`]: json };
}

addEventListener('message', async ({ data }: MessageEvent<ExportRequest>) => {
  try {
    const { animation } = await build(data.project);
    let drawn = 0;
    const draw: Animation['draw'] = (frame, target) => {
      animation.draw(frame, target);
      reply({ progress: ++drawn / animation.frames });
    };
    reply({ files: encode({ ...animation, draw }, data) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});
