/** A list that is filled afresh in every frame. An array would be allocated again each time that it is emptied. */
export class List<T> {
  /** Only the first `count` hold. */
  readonly items: T[] = [];
  count = 0;

  add(item: T): void {
    this.items[this.count++] = item;
  }
}
