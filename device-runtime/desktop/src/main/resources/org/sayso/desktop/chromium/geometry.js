// Where things are, in pixels of the top viewport, and what a click at a point would reach.

// Tried in turn, as fractions of a box, so that a half-covered element is still found.
const PROBES = [[0.5, 0.5], [0.15, 0.25], [0.85, 0.75], [0.85, 0.25], [0.15, 0.75]];

const styleOf = element => element.ownerDocument.defaultView.getComputedStyle(element);

// The parent as drawn: through slots, shadow roots and frames.
const parentOf = node =>
  node.assignedSlot ?? node.parentNode ?? node.host ?? node.defaultView?.frameElement;

function originOf(doc) {
  const frame = doc === document ? null : doc.defaultView.frameElement;
  if (!frame) return [0, 0];
  const [x, y] = originOf(frame.ownerDocument);
  const box = frame.getBoundingClientRect();
  const style = styleOf(frame);
  return [
    x + box.left + frame.clientLeft + parseFloat(style.paddingLeft),
    y + box.top + frame.clientTop + parseFloat(style.paddingTop),
  ];
}

// One box for each line that the node takes up.
function boxesOf(node) {
  let source = node;
  if (node.nodeType === Node.TEXT_NODE) {
    source = node.ownerDocument.createRange();
    source.selectNode(node);
  }
  const [x, y] = originOf(node.ownerDocument);
  const isFrameRoot = node === node.ownerDocument.documentElement;
  const view = node.ownerDocument.defaultView;
  const rects = isFrameRoot
    ? [new DOMRect(0, 0, view.innerWidth, view.innerHeight)]
    : [...source.getClientRects()];
  return rects
    .map(r => [r.left + x, r.top + y, r.right + x, r.bottom + y].map(Math.round))
    .filter(hasArea);
}

function hasArea([left, top, right, bottom]) {
  return right > left && bottom > top;
}

function inViewport([left, top, right, bottom]) {
  return [
    Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight),
  ];
}

function elementAt(x, y) {
  let found = document.elementFromPoint(x, y);
  while (found) {
    const frame = found.contentDocument;
    const [left, top] = originOf(frame ?? found.ownerDocument);
    const inner = (frame ?? found.shadowRoot)?.elementFromPoint(x - left, y - top);
    if (!inner || inner === found) break;
    found = inner;
  }
  return found;
}

// False if something covers the node there, or another control inside it would take the click.
function isReachedAt(node, x, y, isOtherControl) {
  const element = node.nodeType === Node.TEXT_NODE ? node.parentNode.host ?? node.parentNode : node;
  for (let hit = elementAt(x, y); hit; hit = parentOf(hit)) {
    if (hit === element || (hit.localName === 'label' && hit.control === element)) return true;
    if (isOtherControl(hit)) return false;
  }
  return false;
}

// A point where the node can be clicked, and the box around it. Null if it is out of sight.
function reach(node, boxes, isOtherControl) {
  for (const box of boxes.map(inViewport).filter(hasArea)) {
    for (const [across, down] of PROBES) {
      const x = Math.floor(box[0] + (box[2] - box[0]) * across);
      const y = Math.floor(box[1] + (box[3] - box[1]) * down);
      if (isReachedAt(node, x, y, isOtherControl)) return {x, y, box};
    }
  }
  return null;
}
