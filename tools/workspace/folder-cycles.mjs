/** @typedef {{ from: string, to: string }} Import */
/** @typedef {Map<string, Map<string, Import>>} FolderGraph For each folder, one import of each sibling that it uses. */
/** @typedef {{ folders: string[], examples: Import[] }} FolderCycle The first folder is repeated at the end. */

/**
 * Finds cycles between sibling folders, at every depth. A folder includes its subfolders, so `a/x → b/y` and
 * `b/z → a/w` make a cycle between `a` and `b`. dependency-cruiser's own folder rule misses that case.
 * @param {readonly Import[]} imports
 * @returns {FolderCycle[]}
 */
export function findFolderCycles(imports) {
  const graph = toFolderGraph(imports);
  /** @type {Map<string, FolderCycle>} */
  const cycles = new Map();
  for (const folder of [...graph.keys()].sort()) {
    const cycle = findShortestCycle(graph, folder);
    if (!cycle) continue;
    const members = [...new Set(cycle.folders)].sort().join();
    if (!cycles.has(members)) cycles.set(members, cycle);
  }
  return [...cycles.values()];
}

/**
 * @param {readonly Import[]} imports
 * @returns {FolderGraph}
 */
function toFolderGraph(imports) {
  /** @type {FolderGraph} */
  const graph = new Map();
  for (const example of imports) {
    const from = example.from.split('/').slice(0, -1);
    const to = example.to.split('/').slice(0, -1);
    const depth = from.findIndex((name, index) => name !== to[index]);
    // One file's folder contains the other file, so the import does not cross between siblings.
    if (depth === -1 || depth === to.length) continue;
    const source = from.slice(0, depth + 1).join('/');
    const target = to.slice(0, depth + 1).join('/');
    graph.set(source, (graph.get(source) ?? new Map()).set(target, example));
  }
  return graph;
}

/**
 * A breadth-first search for a path from a folder back to itself.
 * @param {FolderGraph} graph
 * @param {string} start
 * @returns {FolderCycle | undefined}
 */
function findShortestCycle(graph, start) {
  /** @type {Map<string, FolderCycle>} */
  const paths = new Map([[start, { folders: [start], examples: [] }]]);
  for (const [folder, { folders, examples }] of paths) {
    for (const [next, example] of graph.get(folder) ?? []) {
      const path = { folders: [...folders, next], examples: [...examples, example] };
      if (next === start) return path;
      if (!paths.has(next)) paths.set(next, path);
    }
  }
  return undefined;
}
