// Acts on nodes of the latest read. Each function returns null if its node is no longer as read.

// Some overlap is left, so that the reader keeps their place.
const PAGE_FRACTION = 0.8;

function unchanged(token, position) {
  const entry = latest.token === token ? latest.entries[position] : null;
  if (!entry?.node.isConnected || !entry.node.ownerDocument.defaultView) return null;
  const identity = ({widget, text, description, traits}) =>
    JSON.stringify([widget, text, description, traits?.CHECKED, traits?.DISABLED]);
  return identity(describe(entry.node)) === identity(entry.view) ? entry : null;
}

// Without digits, so that a running clock doesn't put its control out of reach.
const textsIn = ({view, children}) =>
  (view.text ? [view.text.replace(/\d/g, '')] : children.flatMap(textsIn));

// A row with no name goes by the first text in it, and a list may have given it to another item.
function keepsItsTitle(entry) {
  const [title] = entry.view.text || entry.view.description ? [] : textsIn(entry);
  return !title || collect(entry.node, 1, false, {nodes: Infinity, depth: Infinity})
    .flatMap(textsIn).includes(title);
}

// The point asked for if it hits the node, else another of its points if it has not moved.
function aim(token, position, x, y) {
  const entry = unchanged(token, position);
  if (!entry || !keepsItsTitle(entry)) return null;
  const isOtherControl = hit => latest.controls.has(hit)
    || (hit.nodeType === Node.ELEMENT_NODE && hit.matches('a[href],button,input,select'));
  if (isReachedAt(entry.node, x, y, isOtherControl)) return {x, y};
  const boxes = boxesOf(entry.node);
  return String(boxes) === String(entry.boxes) ? reach(entry.node, boxes, isOtherControl) : null;
}

// Only the page's own menus open. The browser's would be out of reach.
function openMenuAt(x, y) {
  const target = elementAt(x, y);
  if (!target) return false;
  const [left, top] = originOf(target.ownerDocument);
  return !target.dispatchEvent(new MouseEvent('contextmenu', {
    bubbles: true, cancelable: true, composed: true, button: 2, clientX: x - left, clientY: y - top,
  }));
}

function focus(token, position) {
  const node = unchanged(token, position)?.node;
  node?.focus?.();
  return node && hasFocus(node) ? true : null;
}

function scroll(token, position, across, down) {
  const node = unchanged(token, position)?.node;
  if (!node) return null;
  const scroller = scrollerOf(node);
  scroller.scrollBy({
    left: across * PAGE_FRACTION * Math.min(scroller.clientWidth, innerWidth),
    top: down * PAGE_FRACTION * Math.min(scroller.clientHeight, innerHeight),
    behavior: 'instant',
  });
  return true;
}

// The share that the slider then shows, or false for one that the page draws itself.
function slide(token, position, fraction) {
  const node = unchanged(token, position)?.node;
  if (!node) return null;
  if (node.type !== 'range') return false;
  const [min, max] = [Number(node.min || 0), Number(node.max || 100)];
  node.value = min + (max - min) * fraction;
  announceChange(node);
  return (node.value - min) / (max - min) || 0;
}

function announceChange(input) {
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, {bubbles: true}));
}
