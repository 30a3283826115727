import { fail, MissingFileError } from '../pixels/errors.ts';

export interface Download {
  readonly bytes: Uint8Array;
  /** Where it came from, after any redirects. */
  readonly url: string;
}

const NOT_THERE = [404, 410];
const LESS_THAN = 0x3c;

function failToFetch(url: string): never {
  if (url.startsWith('file:')) fail('a page opened from disk cannot read files; put the page on a web server');
  const isElsewhere = !url.startsWith(`${origin}/`);
  return fail(`it could not be fetched${isElsewhere ? '; another site must allow that with CORS' : ''}`);
}

/** Its messages give the cause, and leave it to the caller to name the file. */
export async function download(url: string): Promise<Download> {
  const response = await fetch(url).catch(() => failToFetch(url));
  if (NOT_THERE.includes(response.status)) throw new MissingFileError(`the server answered ${response.status}`);
  if (!response.ok) fail(`the server answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(() => failToFetch(url)));
  // Many sites answer for a missing file with a page. Others call everything HTML, so the type alone does not tell.
  if (response.headers.get('content-type')?.includes('html') && bytes.find((byte) => byte > 0x20) === LESS_THAN)
    throw new MissingFileError('the server sent an HTML page in its place; check the address');
  return { bytes, url: response.url || url };
}
