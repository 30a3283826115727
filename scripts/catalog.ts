import { presets } from '../src/scene/assemble.ts';
import { FAMILIES } from '../src/scene/presets/families.ts';
import type { Preset } from '../src/scene/tree/nodes.ts';

/** A picture is enlarged to about this many pixels. */
const SHOWN_SIZE = 144;

function row({ name, about, size, frames, plays, fits }: Preset): string {
  const subject = fits === 'sprite' ? ' knight.png --grid 24x24 --tags rows --tag row1' : '';
  const scale = fits === 'sprite' ? 3 : Math.max(2, Math.min(6, Math.round(SHOWN_SIZE / Math.max(...size))));
  const file = `preset-${name}.${fits === 'sprite' ? 'png' : 'gif'}`;
  const command = `emberglass preset ${name}${subject} --scale ${scale}${plays === 1 ? ' --plays forever' : ''} -o ${file}`;
  const facts = fits === 'sprite' ? 'It fits your sprite' : `${size.join('x')}, ${frames} frames`;
  return `| ![${name}](pictures/${file}) | **${name}**. ${about}. ${facts}${plays === 1 ? ', played once' : ''}.<br>\`${command}\` |\n`;
}

/** The page that shows every built-in preset. */
export function catalog(): string {
  const all = presets();
  const families = [...new Set([...FAMILIES, ...all.map(({ family }) => family)])];
  const sections = families.flatMap((family) => {
    const rows = all.filter((preset) => preset.family === family).map(row);
    return rows.length ? `\n## ${family[0].toUpperCase()}${family.slice(1)}\n\n| | |\n|---|---|\n${rows.join('')}` : [];
  });
  return `# Catalog

<!-- Written by \`npm run docs\`. -->

These are the ${all.length} built-in presets. [Presets](presets.md) says how to size, color and place them, and how to write your own.
${sections.join('')}`;
}
