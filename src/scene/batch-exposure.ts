import type { Exposure } from '../color/lit-colors.ts';
import { colorContactsIn } from '../light/art-survey.ts';
import { type ColorContact, commonest, exposureOf } from '../light/exposure.ts';
import { BasePicture } from './base-picture.ts';
import type { Layout } from './layout.ts';

/** How light a batch's pictures are together, so that a color has the same night in all of them. */
export class BatchExposure {
  private contacts: readonly ColorContact[] = [];

  add(layout: Layout): void {
    this.contacts = commonest([...this.contacts, ...colorContactsIn(new BasePicture(layout).picture)]);
  }

  get all(): Exposure {
    return exposureOf(this.contacts);
  }
}
