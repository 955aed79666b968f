// Draws numbers, names and the grid. Styles are set as properties, which any page's policy allows.

const TAG_STYLE = `position: absolute; box-sizing: border-box; max-width: 200px; padding: 0 3px;
  overflow: hidden; white-space: nowrap; text-overflow: ellipsis; font: bold 13px/16px sans-serif;
  color: #000; background: #ffe14d; border: 1px solid #000; border-radius: 4px;`;
const CELL_STYLE = `position: absolute; box-sizing: border-box; border: 1px solid #000;
  outline: 1px solid #ffe14d; outline-offset: -2px;`;
const HOST_STYLE = 'all: initial !important; position: fixed !important; inset: 0 !important;'
  + 'pointer-events: none !important;';

// A tag sits mostly above its element, so that it hides little of it.
const TAG_RISE = 12;
const TAG_STEP = 4;
const MAX_TAG_ROWS = 6;
const ROOMY_CELL = 80;

let overlayHost = null;

function addBox(layer, style, text = '') {
  const box = layer.appendChild(document.createElement('div'));
  box.style.cssText = style;
  box.textContent = text;
  return box;
}

function place(box, left, top) {
  Object.assign(box.style, {left: `${left}px`, top: `${top}px`});
}

// Places on the element come first, as a tag beside it could be taken for its neighbour's.
function* placesFor(area, width, height) {
  const rightmost = visualViewport.width - width;
  for (let row = 0; row <= MAX_TAG_ROWS; row++) {
    const top = Math.max(0, area.top - TAG_RISE) + row * height;
    for (let left = area.left; left === area.left || left < area.right - TAG_STEP; left += TAG_STEP) {
      yield [Math.max(0, Math.min(left, rightmost)), top];
    }
  }
}

function drawTags(layer, marks) {
  const tags = marks.map(mark => addBox(layer, TAG_STYLE, mark.text));
  const sizes = tags.map(tag => [tag.offsetWidth, tag.offsetHeight]);
  const taken = [];
  marks.forEach(({area}, i) => {
    const [width, height] = sizes[i];
    const isFree = ([x, y]) =>
      !taken.some(([left, top, right, bottom]) => x < right && x + width > left && y < bottom && y + height > top);
    const places = [...placesFor(area, width, height)];
    const [left, top] = places.find(isFree) ?? places[0];
    taken.push([left, top, left + width, top + height]);
    place(tags[i], left, top);
    if (top > area.bottom) {
      // A line leads back to the element that the tag was pushed away from.
      const line = addBox(layer, `position: absolute; z-index: -1; width: 2px; background: #000;
        height: ${top - area.bottom}px;`);
      place(line, left + 2, area.bottom);
    }
  });
}

function drawGrid(layer, marks) {
  for (const {text, area} of marks) {
    const [width, height] = [area.right - area.left, area.bottom - area.top];
    place(addBox(layer, `${CELL_STYLE} width: ${width}px; height: ${height}px;`), area.left, area.top);
    const size = Math.min(width, height) >= ROOMY_CELL ? 'font-size: 24px; line-height: 28px;' : '';
    const tag = addBox(layer, `${TAG_STYLE} ${size} transform: translate(-50%, -50%);`, text);
    place(tag, area.left + width / 2, area.top + height / 2);
  }
}

function draw({style, marks}) {
  overlayHost?.remove();
  if (!marks.length) return;
  overlayHost = document.documentElement.appendChild(document.createElement('div'));
  overlayHost.style.cssText = HOST_STYLE;
  // As a popover it lies above the page's own dialogs.
  overlayHost.popover = 'manual';
  overlayHost.showPopover();
  (style === 'GRID' ? drawGrid : drawTags)(overlayHost.attachShadow({mode: 'closed'}), marks);
}
