// What a Godot project's scenes, resources and scripts say of its art and its lamps.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseColor } from '../../color/names.ts';
import { addSwatch, pickColors, type Swatches } from '../../color/planner.ts';
import { PICTURE_FILE } from '../../formats/file-names.ts';
import { MOST_COLORS } from '../../light/rows.ts';
import { clamp } from '../../pixels/math.ts';
import { rgba, WHITE } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';

const LAMP_SCRIPT = 'addons/emberglass/lamp.gd';
/** Properties whose pictures are data, and are never drawn as they are. */
const DATA_PROPERTY = /^(normal|specular|height|noise)\w*$|^shader_parameter\//;

/** A part of a scene or a resource: its heading's kind and attributes, and the properties under it. */
interface Section {
  readonly kind: string;
  readonly keys: Readonly<Record<string, string | undefined>>;
}

export interface GodotSurvey {
  /** The pictures that something draws. */
  readonly drawn: ReadonlySet<string>;
  /** Those that serve only as normal maps, lights' shapes and the like. */
  readonly data: ReadonlySet<string>;
  readonly lampColors: readonly Color[];
}

const unquoted = (value: string): string => value.trim().replace(/^"(.*)"$/, '$1');

function sectionsOf(text: string): Section[] {
  return text.split(/^(?=\[\w+[ \]])/m).map((part) => {
    const [heading, ...lines] = part.split(/\r?\n/);
    const attributes = heading.matchAll(/(\w+)=("[^"]*"|\w+\([^)]*\))/g);
    const properties = lines.map((line) => /^([\w/:]+) = (.*)/.exec(line)).filter((match) => match !== null);
    const entries = [...properties, ...attributes].map(([, key, value]) => [key, unquoted(value)]);
    return { kind: /^\[(\w+)/.exec(heading)?.[1] ?? '', keys: Object.fromEntries(entries) };
  });
}

/** Reads `Color(1, 0.5, 0)`, `Color("ff8000")` or `Color.html("#ff8000")`. One brighter than white keeps its hue. */
function colorIn(code = ''): Color | undefined {
  const [, inside = ''] = /^Color(?:\.html)?\(([^)]*)\)/.exec(code) ?? [];
  const hex = /^"#?([\da-f]{6})/i.exec(inside)?.[1];
  if (hex) return parseColor(`#${hex}`);
  const channels = inside.split(',', 3).map(Number);
  if (channels.length < 3 || !channels.every(Number.isFinite)) return undefined;
  const [r, g, b] = channels.map((value) => Math.round(255 * clamp(value / Math.max(1, ...channels), 0, 1)));
  return rgba(r, g, b);
}

class Project {
  private readonly files: ReadonlyMap<string, readonly Section[]>;

  constructor(names: readonly string[]) {
    this.files = new Map(names.map((name) => [name, sectionsOf(readFileSync(name, 'utf8'))]));
  }

  *sections(): Generator<[file: string, section: Section]> {
    for (const [file, sections] of this.files) for (const section of sections) yield [file, section];
  }

  /** The file that `ExtResource("id")` stands for in another. */
  named(file: string, reference = ''): string | undefined {
    const id = /^ExtResource\(\s*"?([^")\s]+)/.exec(reference)?.[1];
    const path =
      id && this.files.get(file)?.find(({ kind, keys }) => kind === 'ext_resource' && keys.id === id)?.keys.path;
    return path && (path.startsWith('res://') ? path.slice('res://'.length) : posix.join(posix.dirname(file), path));
  }

  /** A node is a lamp by its type or its script, or as an instance of a scene that has one in its place. */
  isLamp(file: string, { keys }: Section, depth = 0): boolean {
    if (keys.type === 'PointLight2D' || this.named(file, keys.script) === LAMP_SCRIPT) return true;
    if (keys.type || depth > 8) return false;
    const nodesOf = (scene = ''): Section[] => this.files.get(scene)?.filter(({ kind }) => kind === 'node') ?? [];
    // A node with no type and no instance overrides the node of its name in an instanced scene.
    const holders = keys.instance ? [keys] : nodesOf(file).map((node) => node.keys);
    return holders.some(({ instance }) => {
      const scene = this.named(file, instance);
      const nodes = nodesOf(scene);
      const original = keys.instance ? nodes[0] : nodes.find((node) => node.keys.name === keys.name);
      return scene !== undefined && original !== undefined && this.isLamp(scene, original, depth + 1);
    });
  }
}

/** `files` are the project's own, by their paths from its folder. */
export function surveyGodot(files: readonly string[]): GodotSurvey {
  const project = new Project(files.filter((name) => /\.(tscn|tres)$/i.test(name)));
  const [drawn, data] = [new Set<string>(), new Set<string>()];
  const lamps: Swatches = new Map();
  for (const [file, section] of project.sections()) {
    const { kind, keys } = section;
    const isLamp = kind === 'node' && project.isLamp(file, section);
    const color = isLamp ? (colorIn(keys.color) ?? (keys.type && WHITE)) : undefined;
    if (color) addSwatch(lamps, color, 1);
    for (const [key, value] of Object.entries(keys)) {
      const picture = project.named(file, value) ?? '';
      if (PICTURE_FILE.test(picture)) (isLamp || DATA_PROPERTY.test(key) ? data : drawn).add(picture);
    }
  }
  for (const script of files.filter((name) => /\.(gd|cs)$/i.test(name))) {
    const code = readFileSync(script, 'utf8');
    for (const [, path] of code.matchAll(/"res:\/\/([^"]+)"/g)) if (PICTURE_FILE.test(path)) drawn.add(path);
    for (const [, value] of code.matchAll(/(?:lamp|light|torch|lantern)\w*\.color\s*=\s*(?:new )?(.*)/gi))
      addSwatch(lamps, colorIn(value) ?? 0, 1);
  }
  for (const picture of drawn) data.delete(picture);
  return { drawn, data, lampColors: pickColors(lamps, [], MOST_COLORS) };
}
