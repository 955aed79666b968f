// Walks the page as it is drawn, and remembers which node each row stands for.

const UNREAD = new Set(['head', 'script', 'style', 'noscript', 'template']);

// A native drop-down opens outside the page, where it can be neither read nor clicked.
const IN_PAGE_PICKERS = 'select:not([multiple],[size]), ::picker(select) {appearance: base-select}';
const restyled = new WeakSet();

let latest = {token: null, entries: [], controls: new Set()};

function usePickersInPage(select) {
  const root = select.getRootNode();
  if (restyled.has(root)) return;
  restyled.add(root);
  const sheet = new select.ownerDocument.defaultView.CSSStyleSheet();
  sheet.replaceSync(IN_PAGE_PICKERS);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

function childrenOf(element) {
  if (element.contentDocument) return [element.contentDocument.documentElement].filter(Boolean);
  const slotted = element.localName === 'slot' ? element.assignedNodes() : [];
  return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
}

function isRendered(element, style) {
  return !UNREAD.has(element.localName) && element !== overlayHost
    && element.ariaHidden !== 'true' && !isDrawnByLabel(element)
    && (style.display === 'contents' || element.checkVisibility());
}

// Returns the entries that the node adds to its parent. `named` means that a control already
// carries the words found here.
function collect(node, depth, named, budget) {
  if (budget.nodes <= 0) return [];
  if (node.nodeType === Node.TEXT_NODE) {
    const boxes = named || !node.data.trim() ? [] : boxesOf(node);
    if (!boxes.length) return [];
    budget.nodes--;
    return [{node, boxes, view: describe(node), children: []}];
  }
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const style = styleOf(node);
  if (!isRendered(node, style)) return [];
  if (node.localName === 'select') usePickersInPage(node);

  const view = describe(node);
  const isWidget = view.isControl && view.widget !== 'FrameLayout';
  const isWrapper = style.display === 'inline' || style.display === 'contents';
  const kept = depth === 0 || (depth < budget.depth
    && (view.isControl || (!named && (view.widget !== 'FrameLayout' || !isWrapper))));
  if (kept) budget.nodes--;
  const isLeaf = view.widget === 'EditText' || node.localName === 'svg';
  const namesChildren = named || isWidget || (node.localName === 'label' && !!node.control);
  const children = isLeaf ? [] : [...childrenOf(node)]
    .flatMap(child => collect(child, depth + (kept ? 1 : 0), namesChildren, budget));
  if (!kept) return children;
  if (depth > 0 && view.widget === 'FrameLayout' && !view.isControl && !children.length) {
    budget.nodes++;
    return [];
  }
  return [{node, boxes: boxesOf(node), view, children}];
}

function flatten(entry, parent, index, entries) {
  const position = entries.push(Object.assign(entry, {parent, index})) - 1;
  entry.children.forEach((child, i) => flatten(child, position, i, entries));
  return entries;
}

// A layout is in sight if anything in it is. All else must be reachable itself.
function locate(entry) {
  const {node, boxes, view, children} = entry;
  const holdsSomethingShown = !view.isControl && children.some(child => child.isShown);
  const found = holdsSomethingShown ? null : reach(node, boxes, hit => latest.controls.has(hit));
  entry.isShown = holdsSomethingShown || !!found || entry.parent < 0;
  const box = found?.box ?? boxes[0] ?? [0, 0, 0, 0];
  entry.bounds = entry.isShown && hasArea(inViewport(box)) ? inViewport(box) : box;
}

function row({node, view, parent, index, bounds, isShown}) {
  const {widget, id, text, description, hint} = view;
  const traits = Object.entries({...view.traits, HIDDEN: !isShown}).filter(([, has]) => has);
  return {
    parent, index, widget, id, text, description, hint, bounds, traits: traits.map(([name]) => name),
    destination: view.isControl ? destinationOf(node) : undefined,
  };
}

function read(token, maxNodes, maxDepth) {
  findClickTargets();
  const root = document.documentElement;
  const [top] = root ? collect(root, 0, false, {nodes: maxNodes, depth: maxDepth}) : [];
  const entries = top ? flatten(top, -1, 0, []) : [];
  const controls = new Set(entries.filter(entry => entry.view.isControl).map(entry => entry.node));
  latest = {token, entries, controls};
  entries.toReversed().forEach(locate);
  return JSON.stringify({site: location.hostname, nodes: entries.map(row)});
}
