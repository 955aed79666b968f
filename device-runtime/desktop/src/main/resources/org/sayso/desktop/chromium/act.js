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

// False for a slider that the page draws itself.
function slide(token, position, fraction) {
  const node = unchanged(token, position)?.node;
  if (!node) return null;
  if (node.type !== 'range') return false;
  const [min, max] = [Number(node.min || 0), Number(node.max || 100)];
  node.value = min + (max - min) * fraction;
  for (const type of ['input', 'change']) node.dispatchEvent(new Event(type, {bubbles: true}));
  return true;
}

function putCursorAtEnd(field) {
  const selection = field.ownerDocument.getSelection();
  selection.modify('move', 'forward', 'documentboundary');
  return selection;
}

function select(field, start, end) {
  if (typeof field.selectionStart === 'number') {
    field.setSelectionRange(start, end);
    return;
  }
  // Mail, number and rich text fields have no offsets, so the cursor is walked back from the end.
  const text = textIn(field);
  const selection = putCursorAtEnd(field);
  const walk = (how, part) => [...new Intl.Segmenter().segment(part)]
    .forEach(() => selection.modify(how, 'backward', 'character'));
  walk('move', text.slice(end));
  walk('extend', text.slice(start, end));
}

// Selects only what differs, which keeps the rest's formatting, and returns what to type over it.
function beginEdit(token, position, wanted) {
  if (!focus(token, position)) return null;
  const field = latest.entries[position].node;
  if (isPassword(field)) {
    field.ownerDocument.execCommand('selectAll');
    return {typed: wanted, removes: true};
  }
  const [before, after] = [[...textIn(field)], [...wanted]];
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const offset = count => before.slice(0, count).join('').length;
  select(field, offset(head), offset(before.length - tail));
  return {
    typed: after.slice(head, after.length - tail).join(''),
    removes: head + tail < before.length,
  };
}

function endEdit(token, position, start, end) {
  const field = latest.token === token ? latest.entries[position].node : null;
  if (field?.isConnected && hasFocus(field)) select(field, start, end);
}

function beginAppending(token, position) {
  if (!focus(token, position)) return null;
  putCursorAtEnd(latest.entries[position].node);
  return true;
}
