/** Takes (x, y) to (a x + c y + tx, b x + d y + ty), as the matrices of both engines do. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** A rectangle of whole pixels that is filled in afresh, so that a frame allocates nothing. */
export class Area {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  set(x: number, y: number, width: number, height: number): this {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    return this;
  }
}

/** A matrix that changes in place. Each step applies to a point before those that are already in it. */
export class Affine implements Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;

  set(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  /** Takes the corners (0, 0), (1, 0) and (0, 1) to these three points. */
  setCorners(x: number, y: number, acrossX: number, acrossY: number, downX: number, downY: number): this {
    return this.set(acrossX - x, acrossY - y, downX - x, downY - y, x, y);
  }

  /** As `setCorners`, with three numbered points from a list of x and y. */
  setTriangle(points: ArrayLike<number>, first: number, second: number, third: number): this {
    const [i, j, k] = [2 * first, 2 * second, 2 * third];
    return this.setCorners(points[i], points[i + 1], points[j], points[j + 1], points[k], points[k + 1]);
  }

  copy({ a, b, c, d, tx, ty }: Matrix): this {
    return this.set(a, b, c, d, tx, ty);
  }

  times(inner: Matrix): this {
    const { a, b, c, d } = this.translate(inner.tx, inner.ty);
    this.a = a * inner.a + c * inner.b;
    this.b = b * inner.a + d * inner.b;
    this.c = a * inner.c + c * inner.d;
    this.d = b * inner.c + d * inner.d;
    return this;
  }

  /** Unlike the other steps, `outer` applies after those that are already in it. */
  within(outer: Matrix): this {
    const { a, b, c, d, tx, ty } = this;
    this.a = outer.a * a + outer.c * b;
    this.b = outer.b * a + outer.d * b;
    this.c = outer.a * c + outer.c * d;
    this.d = outer.b * c + outer.d * d;
    this.tx = outer.a * tx + outer.c * ty + outer.tx;
    this.ty = outer.b * tx + outer.d * ty + outer.ty;
    return this;
  }

  translate(x: number, y: number): this {
    this.tx += this.a * x + this.c * y;
    this.ty += this.b * x + this.d * y;
    return this;
  }

  scale(x: number, y: number): this {
    return this.set(this.a * x, this.b * x, this.c * y, this.d * y, this.tx, this.ty);
  }

  rotate(radians: number): this {
    if (radians === 0) return this;
    const { a, b, c, d, tx, ty } = this;
    const cos = Math.fround(Math.cos(radians));
    const sin = Math.fround(Math.sin(radians));
    return this.set(a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, tx, ty);
  }

  invert(): this {
    const { a, b, c, d, tx, ty } = this;
    const area = a * d - b * c;
    return this.set(d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area);
  }

  /** Sets `target` to all the pixels that a rectangle from (0, 0) lands on. */
  cover(width: number, height: number, target: Area): Area {
    const { a, b, c, d, tx, ty } = this;
    const left = Math.floor(tx + Math.min(0, a * width) + Math.min(0, c * height));
    const top = Math.floor(ty + Math.min(0, b * width) + Math.min(0, d * height));
    const right = Math.ceil(tx + Math.max(0, a * width) + Math.max(0, c * height));
    const bottom = Math.ceil(ty + Math.max(0, b * width) + Math.max(0, d * height));
    return target.set(left, top, right - left, bottom - top);
  }
}
