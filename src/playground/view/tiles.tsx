import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawThumbnail, thumbnailOf } from '../model/thumbnails.ts';
import type { Tile } from '../model/tiles.ts';
import type { Project } from '../project/project.ts';
import { onDelete, stepInGrid } from './browser.ts';
import { IconButton } from './icons.tsx';

/** Enlarged art keeps its pixels. Reduced art would lose some, so it is smoothed. */
function keepCrisp({ target }: Event): void {
  const image = target as HTMLImageElement;
  image.classList.toggle(
    'image',
    Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight) * devicePixelRatio >= 1,
  );
}

/** It is drawn once it is scrolled into view. */
export function Thumbnail({ project, still }: { project: Project; still?: boolean }): VNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    let stop: (() => void) | undefined;
    const observer = new IntersectionObserver((changes) => {
      stop?.();
      stop = changes.at(-1)?.isIntersecting ? drawThumbnail(project, still) : undefined;
    });
    observer.observe(element.current as HTMLElement);
    return () => {
      observer.disconnect();
      stop?.();
    };
  }, [project]);
  const address = thumbnailOf(project).value;
  return (
    <span ref={element} class="thumbnail">
      {address && <img src={address} alt="" draggable={false} onLoad={keepCrisp} />}
    </span>
  );
}

interface TilesProps {
  label: string;
  tiles: readonly Tile[];
  then?(): void;
}

/** One stop for the Tab key. The arrow keys move within it. */
export function Tiles({ label, tiles, then }: TilesProps): VNode {
  const choose = async (tile: Tile): Promise<void> => {
    await tile.choose();
    then?.();
  };
  const forget = ({ title, forget: remove }: Tile): unknown =>
    confirm(`Delete the preset "${title}" from this browser?`) && remove?.();
  return (
    <div class="tiles" role="toolbar" aria-label={label} onKeyDown={stepInGrid}>
      {tiles.map((tile, index) => (
        <div class="stored" key={tile.title}>
          <button
            type="button"
            class="tile"
            title={tile.about}
            tabIndex={index ? -1 : 0}
            onClick={() => choose(tile)}
            onKeyDown={(event) => onDelete(event, () => tile.forget && forget(tile))}
          >
            <Thumbnail project={tile.project} />
            {tile.title}
          </button>
          {tile.forget && (
            <IconButton icon="close" label={`Delete ${tile.title}`} tabIndex={-1} onClick={() => forget(tile)} />
          )}
        </div>
      ))}
    </div>
  );
}
