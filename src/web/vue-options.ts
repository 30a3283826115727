/** The little that is needed of a node in a Vue template. */
interface TemplateNode {
  readonly tag?: string;
  readonly props?: object[];
}

const PLAIN_ATTRIBUTE = 6;
const PLAIN_TEXT = 2;

/** Vue reads `style` as CSS when it compiles, and drops a bare word. This keeps the word, as `data-style`. */
function keepStyle(node: object): void {
  const { tag, props = [] } = node as TemplateNode;
  if (tag !== 'ember-glass') return;
  for (const [index, prop] of props.entries()) {
    const { loc } = prop as { loc: { source: string } };
    const content = /^style\s*=\s*["']?\s*(\w+)\s*["']?$/.exec(loc.source)?.[1];
    if (content)
      props[index] = { type: PLAIN_ATTRIBUTE, name: 'data-style', value: { type: PLAIN_TEXT, content, loc }, loc };
  }
}

/** For Vite's Vue plugin: `vue(vueOptions)`. It tells Vue that the element is none of its components. */
export const vueOptions = {
  template: {
    compilerOptions: { isCustomElement: (tag: string): boolean => tag === 'ember-glass', nodeTransforms: [keepStyle] },
  },
};
