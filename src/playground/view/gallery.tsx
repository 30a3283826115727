import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { matching, type Tile } from '../model/tiles.ts';
import { stepInGrid } from './browser.ts';
import { Tiles } from './tiles.tsx';

/** Tiles by family, with a search. */
export function Gallery({ tiles, then }: { tiles: readonly Tile[]; then?(): void }): VNode {
  const [search, chosen] = [useSignal(''), useSignal('')];
  const families = [...new Set(tiles.map(({ family }) => family))];
  const found = matching(tiles, search.value).filter(({ family }) => !chosen.value || family === chosen.value);
  const type = (event: Event): void => {
    search.value = (event.target as HTMLInputElement).value;
    chosen.value = '';
  };
  const choose = (family: string): void => {
    chosen.value = family;
    search.value = '';
  };
  return (
    <div class="gallery">
      <div class="inputs search">
        <input type="search" aria-label="Search the gallery" placeholder="Search" value={search.value} onInput={type} />
      </div>
      <div class="inputs families" role="toolbar" aria-label="Families" onKeyDown={stepInGrid}>
        {['', ...families].map((family) => (
          <button
            type="button"
            class="chip"
            key={family}
            aria-pressed={family === chosen.value}
            tabIndex={family === chosen.value ? 0 : -1}
            onClick={() => choose(family)}
          >
            {family || 'All'}
          </button>
        ))}
      </div>
      {[...new Set(found.map(({ family }) => family))].map((name) => (
        <div key={name}>
          <h3>{name}</h3>
          <Tiles label={name} tiles={found.filter(({ family }) => family === name)} then={then} />
        </div>
      ))}
      {found.length === 0 && <p class="empty">Nothing matches “{search.value}”.</p>}
    </div>
  );
}
