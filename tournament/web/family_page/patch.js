// Redrawing in place, so that the scroll position, the focus and a finger on a button are left alone.
// A `keyed` element is the same one from one drawing to the next, wherever it moves.

export function patch(parent, wanted) {
  const focused = document.activeElement;
  patchChildren(parent, wanted);
  if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
}

function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(kind(node))) spare.set(kind(node), []);
    spare.get(kind(node)).push(node);
  }
  const nodes = wanted.map((fresh) => patched(spare.get(kind(fresh))?.shift(), fresh));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function kind(node) {
  return `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0]}`;
}

function patched(old, fresh) {
  if (!old) return fresh;
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType === Node.TEXT_NODE) return Object.assign(old, { data: fresh.data });
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  patchChildren(old, [...fresh.childNodes]);
  return old;
}
