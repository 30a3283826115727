import type { VNode } from 'preact';
import type { Project } from '../model/project.ts';
import { type Tile, thumbnailOf } from '../model/tiles.ts';

export function Thumbnail({ project, still }: { project: Project; still?: boolean }): VNode {
  const address = thumbnailOf(project, still).value;
  return <span class="thumbnail">{address && <img src={address} alt="" draggable={false} />}</span>;
}

export function Tiles({ tiles, then }: { tiles: readonly Tile[]; then?: () => void }): VNode {
  const choose = (tile: Tile): void => {
    tile.choose();
    then?.();
  };
  return (
    <div class="tiles">
      {tiles.map((tile) => (
        <button type="button" class="tile" key={tile.title} title={tile.about} onClick={() => choose(tile)}>
          <Thumbnail project={tile.project} />
          {tile.title}
        </button>
      ))}
    </div>
  );
}
