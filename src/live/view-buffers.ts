import { type Box, Plane } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import { type Block, Workspace } from '../kernels/workspace.ts';
import { FlatDriver } from '../light/flat-driver.ts';
import type { LightRules } from '../light/rules.ts';
import { CHUNK_BYTES, type WorldBytes } from '../light/world-bytes.ts';
import type { Size } from '../pixels/types.ts';
import type { Columns } from './columns.ts';
import type { Rgba } from './game-art.ts';
import type { ShadeTable } from './shade-tables.ts';

/** The WebAssembly memory for views up to a size. */
export class ViewBuffers {
  readonly workspace = new Workspace();
  readonly size: Size;
  readonly driver: FlatDriver;
  private normals?: { readonly planes: readonly [Plane, Plane]; readonly chunk: Block };
  private lookup?: { readonly pixels: Block; readonly table: Block; readonly columns: readonly Block[] };
  private table?: ShadeTable;
  private pixels: Uint8Array = new Uint8Array(0);

  constructor(size: Size, rules: LightRules) {
    this.size = size;
    this.driver = new FlatDriver(this.workspace, size, rules);
  }

  /** The part of the world's normals that is in view. */
  normalsIn(view: Box, world: readonly [WorldBytes, WorldBytes]): readonly [Plane, Plane] {
    const { workspace, size } = this;
    this.normals ??= {
      planes: [new Plane(workspace, size), new Plane(workspace, size)],
      chunk: workspace.allocate(CHUNK_BYTES),
    };
    const { planes, chunk } = this.normals;
    for (let axis = 0; axis < 2; axis++) {
      planes[axis].bytes.fill(0);
      world[axis].copyTo(planes[axis].at(0, 0), planes[axis].stride, view, 0, chunk);
    }
    return planes;
  }

  /** Sends a picture through the table, by the rows that were last drawn. */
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
    const { rows } = this.driver;
    lightKernels().lightRgba(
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
