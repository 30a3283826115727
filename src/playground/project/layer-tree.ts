// A project's layers, by their ids. Groups hold layers, so they form a tree.

import type { OptionPath } from '../../pixels/errors.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { optionPathOf } from '../../scene/tree/nodes.ts';
import { countLayers, layersIn, type Project, withKeys } from './project.ts';

export interface LayerNode {
  readonly id: number;
  readonly layer: LayerDocument;
  /** Its place in the scene's list, and then in each group's. */
  readonly path: readonly number[];
  readonly parent?: number;
  readonly children: readonly LayerNode[];
}

/** A place among the layers of a group or, with no parent, of the scene. */
export interface LayerPlace {
  readonly parent?: number;
  readonly index: number;
}

type Branch = Pick<LayerNode, 'id' | 'layer'> & { readonly children: readonly Branch[] };

function nodesFor(layers: readonly LayerDocument[], ids: number[], path: number[] = [], parent?: number): LayerNode[] {
  return layers.map((layer, index) => {
    const [id, own] = [ids.shift() as number, [...path, index]];
    return { id, layer, path: own, parent, children: nodesFor(layersIn(layer), ids, own, id) };
  });
}

const trees = new WeakMap<Project, LayerNode[]>();

/** The scene's own layers, the bottom one first. */
export function treeOf(project: Project): readonly LayerNode[] {
  if (!trees.has(project)) trees.set(project, nodesFor(project.scene.layers, [...project.layerIds]));
  return trees.get(project) as LayerNode[];
}

/** The nodes and all that is in them, each group before its layers. */
export function flattened<Node extends { readonly children: readonly Node[] }>(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => [node, ...flattened(node.children)]);
}

export const nodesOf = (project: Project): LayerNode[] => flattened(treeOf(project));

export const nodeOf = (project: Project, id: number | undefined): LayerNode | undefined =>
  id === undefined ? undefined : nodesOf(project).find((node) => node.id === id);

export const layerOf = (project: Project, id: number | undefined): LayerDocument | undefined =>
  nodeOf(project, id)?.layer;

/** The layers of a group or, with no id, of the scene. */
export const childrenOf = (project: Project, id: number | undefined): readonly LayerNode[] =>
  nodeOf(project, id)?.children ?? treeOf(project);

/** A layer after the groups that it is in, the outermost first. */
export function lineageOf(project: Project, id: number | undefined): LayerNode[] {
  const node = nodeOf(project, id);
  return node ? [...lineageOf(project, node.parent), node] : [];
}

export const isHidden = (project: Project, id: number | undefined): boolean =>
  lineageOf(project, id).some(({ layer }) => layer.hidden);

/** The layer at a path. A path that leads into a preset gives the preset. */
export function nodeAt(project: Project, path: readonly number[]): LayerNode | undefined {
  return nodesOf(project).findLast((node) => node.path.every((index, depth) => index === path[depth]));
}

export const placeOfNode = ({ parent, path }: LayerNode): LayerPlace => ({ parent, index: path[path.length - 1] });

/** The way to a key of a layer or, with no id, of the scene, as faults and files give it. */
export function optionPath(project: Project, id: number | undefined, key: string): OptionPath {
  const path = nodeOf(project, id)?.path ?? [];
  return [...optionPathOf(path), key];
}

/** The reverse of `optionPath`. */
export function optionAt(project: Project, path: OptionPath): { id?: number; key?: string } {
  let node: LayerNode | undefined;
  let rest = path;
  for (; rest[0] === (node ? 'group' : 'layers') && typeof rest[1] === 'number'; rest = rest.slice(2))
    node = childrenOf(project, node?.id)[rest[1]];
  return { id: node?.id, key: rest[0] as string | undefined };
}

function documentOf({ layer, children }: Branch): LayerDocument {
  return layer.group ? { ...layer, group: children.map(documentOf) } : layer;
}

/** Changes the list of a group's layers or, with no id, the scene's. */
function withChildren(
  project: Project,
  id: number | undefined,
  change: (list: readonly Branch[]) => readonly Branch[],
): Project {
  const visit = (list: readonly Branch[], parent?: number): readonly Branch[] =>
    parent === id ? change(list) : list.map((node) => ({ ...node, children: visit(node.children, node.id) }));
  const tree = visit(treeOf(project));
  const layerIds = flattened(tree).map((node) => node.id);
  return { ...project, scene: { ...project.scene, layers: tree.map(documentOf) }, layerIds };
}

/** Changes the options of a layer or, with no id, those of the scene. A group's layers must stay as many. */
export function withOptions(project: Project, id: number | undefined, changes: Record<string, unknown>): Project {
  if (id === undefined) return { ...project, scene: withKeys(project.scene, changes) };
  return withChildren(project, nodeOf(project, id)?.parent, (list) =>
    list.map((node) =>
      node.id === id
        ? nodesFor(
            [withKeys(node.layer, changes)],
            flattened([node]).map((each) => each.id),
          )[0]
        : node,
    ),
  );
}

export const nextLayerId = ({ layerIds }: Project): number => Math.max(-1, ...layerIds) + 1;

function newBranch(project: Project, layer: LayerDocument): Branch {
  const ids = Array.from({ length: countLayers([layer]) }, (_, step) => nextLayerId(project) + step);
  return nodesFor([layer], ids)[0];
}

/** Adds a layer, which gets the next id. */
export function withLayer(project: Project, { parent, index }: LayerPlace, layer: LayerDocument): Project {
  return withChildren(project, parent, (list) => list.toSpliced(index, 0, newBranch(project, layer)));
}

export function withoutLayer(project: Project, id: number): Project {
  return withChildren(project, nodeOf(project, id)?.parent, (list) => list.filter((node) => node.id !== id));
}

/** Another layer takes its place and its id. */
export function withLayerReplaced(project: Project, id: number, layer: LayerDocument): Project {
  return withChildren(project, nodeOf(project, id)?.parent, (list) =>
    list.map((node) => (node.id === id ? { ...newBranch(project, layer), id } : node)),
  );
}

/** Replaces all of a layer's keys. Unlike `withLayerReplaced`, it keeps the ids of the layers inside. */
export function withLayerChanged(project: Project, id: number, layer: LayerDocument): Project {
  const removed = Object.fromEntries(Object.keys(layerOf(project, id) ?? {}).map((key) => [key, undefined]));
  return withOptions(project, id, { ...removed, ...layer });
}

/** Puts a new group in a layer's place, and the layer in that. The group gets the next id. */
export function withGroupRound(project: Project, id: number, keys: LayerDocument): Project {
  const added = withLayer(project, placeOfNode(nodeOf(project, id) as LayerNode), { ...keys, group: [] });
  return withLayerMoved(added, id, { parent: nextLayerId(project), index: 0 });
}

/** The place is counted once the layer has been taken out. */
export function withLayerMoved(project: Project, id: number, { parent, index }: LayerPlace): Project {
  const node = nodeOf(project, id) as LayerNode;
  return withChildren(withoutLayer(project, id), parent, (list) => list.toSpliced(index, 0, node));
}
