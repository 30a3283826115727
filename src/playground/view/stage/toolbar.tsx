import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { unpackPreset } from '../../model/groups.ts';
import { project } from '../../model/history.ts';
import { describeTarget, isPainting, paintables, paintOn, paintTarget } from '../../model/paint-targets.ts';
import { outline } from '../../model/preview.ts';
import { selected, type Tool, tool } from '../../model/session.ts';
import { brushSize, picksThings } from '../../model/strokes.ts';
import { layerName } from '../../model/words.ts';
import { layerOf, nodeOf } from '../../project/layer-tree.ts';
import { isPhone } from '../browser.ts';
import { Chip } from '../controls/plain.tsx';
import { Icon, IconButton } from '../icons.tsx';
import { zoom, zoomBy, zoomToFit } from './zoom.ts';

export const TOOLS: readonly { name: Tool; label: string; letter: string }[] = [
  { name: 'move', label: 'Move', letter: 'v' },
  { name: 'paint', label: 'Paint', letter: 'b' },
  { name: 'erase', label: 'Erase', letter: 'e' },
  { name: 'pan', label: 'Pan', letter: 'h' },
];

/** Behind what is transparent. Dark outlines show only on a light one. */
export const hasLightBackdrop = signal(false);

function toggleBackdrop(): void {
  hasLightBackdrop.value = !hasLightBackdrop.peek();
}

function togglePicking(): void {
  picksThings.value = !picksThings.peek();
}

function NothingToPaint(): VNode {
  const node = nodeOf(project.value, selected.value);
  return (
    <div class="tool-options">
      {node?.layer.preset && (
        <button type="button" onClick={() => unpackPreset(node.id)}>
          Edit its layers
        </button>
      )}
      <p class="hint">Select an effect to paint on. A group or a preset has no paint of its own.</p>
    </div>
  );
}

export function BrushOptions(): VNode | null {
  const resize = (event: Event): void => {
    brushSize.value = Number((event.target as HTMLInputElement).value);
  };
  if (!isPainting.value) return null;
  if (!paintTarget.value) return <NothingToPaint />;
  return (
    <div class="tool-options">
      <select
        aria-label="What the brush paints"
        value={paintTarget.value.key}
        onChange={(event) => paintOn(event.currentTarget.value)}
      >
        {paintables.value.map(({ id, key, label }) => {
          const layer = layerOf(project.value, id);
          return (
            <option key={key} value={key}>
              {layer ? `${layerName(layer)}: ${label}` : label}
            </option>
          );
        })}
      </select>
      <input type="range" aria-label="Brush size" min={1} max={32} value={brushSize.value} onInput={resize} />
      <span class="figure">{brushSize.value} px</span>
      {outline.value?.picture && <Chip label="Pick whole things" isOn={picksThings.value} onClick={togglePicking} />}
      <p class="hint" role="status">
        {describeTarget(paintTarget.value)}
      </p>
    </div>
  );
}

export function Toolbar(): VNode {
  const choose = (name: Tool): void => {
    tool.value = name;
  };
  return (
    <div class="toolbar">
      <div class="tools">
        {TOOLS.map(({ name, label, letter }) => (
          <button
            type="button"
            key={name}
            class="quiet"
            title={`${label} (${letter.toUpperCase()})`}
            aria-pressed={tool.value === name}
            onClick={() => choose(name)}
          >
            <Icon name={name} /> <span class="wide">{label}</span>
          </button>
        ))}
      </div>
      <div class="zoom">
        {!isPhone.value && (
          <IconButton
            icon="contrast"
            label="Light backdrop"
            aria-pressed={hasLightBackdrop.value}
            onClick={toggleBackdrop}
          />
        )}
        <IconButton icon="less" label="Zoom out" onClick={() => zoomBy(-1)} />
        <button type="button" class="quiet figure" title="Zoom to fit" onClick={zoomToFit}>
          {Math.round(zoom.value * 100)}%
        </button>
        <IconButton icon="add" label="Zoom in" onClick={() => zoomBy(1)} />
      </div>
    </div>
  );
}
