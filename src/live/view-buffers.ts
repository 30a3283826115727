import { Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import { type Block, Workspace } from '../kernels/workspace.ts';
import { LightField } from '../light/light-field.ts';
import type { LightRules } from '../light/rules.ts';
import type { Size } from '../pixels/types.ts';
import type { Columns } from './columns.ts';
import type { Rgba } from './game-art.ts';
import type { ShadeTable } from './shade-tables.ts';
import { CHUNK } from './world-bytes.ts';

/** The WebAssembly memory for views up to a size, and for the walls around them. */
export class ViewBuffers {
  readonly workspace = new Workspace();
  readonly size: Size;
  readonly field: LightField;
  readonly floor: Plane;
  readonly chunk = this.workspace.allocate(CHUNK * CHUNK);
  /** For the parts of the world's maps that are in view. */
  readonly maps: readonly [Plane, Plane];
  private lookup?: { readonly pixels: Block; readonly table: Block; readonly columns: readonly Block[] };
  private table?: ShadeTable;
  private pixels: Uint8Array = new Uint8Array(0);

  constructor(size: Size, wallsSize: Size, rules: LightRules) {
    const { workspace } = this;
    this.size = size;
    this.field = new LightField(workspace, size, rules);
    this.floor = new Plane(workspace, wallsSize);
    this.maps = [new Plane(workspace, size), new Plane(workspace, size)];
  }

  /** Sends a picture through the table, by the rows that the field holds. */
  lookUp(image: Rgba, table: ShadeTable, { pairs, exact, nearest }: Columns): void {
    const { workspace, size } = this;
    const { width, height, data } = image;
    this.lookup ??= {
      pixels: workspace.allocate(size.width * size.height * 4),
      table: workspace.allocate(table.data.length),
      columns: [workspace.store(pairs), workspace.store(exact), workspace.store(nearest)],
    };
    const { pixels, table: shades, columns } = this.lookup;
    if (this.table !== table) shades.bytes.set(table.data);
    this.table = table;
    if (this.pixels.length !== data.length || this.pixels.byteOffset !== pixels.address)
      this.pixels = pixels.bytes.subarray(0, data.length);
    this.pixels.set(data);
    const { rows } = this.field;
    kernels().lightRgba(
      pixels.address,
      width,
      height,
      rows.at(0, 0),
      rows.stride,
      shades.address,
      table.width,
      table.height - 1,
      columns[0].address,
      columns[1].address,
      columns[2].address,
    );
    data.set(this.pixels);
  }
}
