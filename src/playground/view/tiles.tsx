import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { drawThumbnail, thumbnailOf } from '../model/thumbnails.ts';
import type { Tile } from '../model/tiles.ts';
import type { Project } from '../project/project.ts';

/** Enlarged art keeps its pixels. Reduced art would lose some, so it is smoothed. */
function keepCrisp({ target }: Event): void {
  const image = target as HTMLImageElement;
  image.classList.toggle(
    'image',
    Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight) * devicePixelRatio >= 1,
  );
}

export function Thumbnail({ project, still }: { project: Project; still?: boolean }): VNode {
  useEffect(() => drawThumbnail(project, still), [project]);
  const address = thumbnailOf(project).value;
  return <span class="thumbnail">{address && <img src={address} alt="" draggable={false} onLoad={keepCrisp} />}</span>;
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
